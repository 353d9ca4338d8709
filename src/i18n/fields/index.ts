import { Catalogue } from '../catalogue.ts';
import { en } from './en.ts';

/** Help on each known field. */
export const fieldMessages = new Catalogue('fields', en);
