import { Catalogue } from '../catalogue.ts';
import { en } from './en.ts';

/** For the site's table and map. */
export const siteViewsMessages = new Catalogue('siteViews', en);
