import { Catalogue } from '../catalogue.ts';
import { en } from './en.ts';

export const sitesMessages = new Catalogue('sites', en);
