import { Catalogue } from '../catalogue.ts';
import { en } from './en.ts';

/** What the page and the command both say of a log. */
export const trafficMessages = new Catalogue('traffic', en);
