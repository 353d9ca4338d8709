import { Catalogue } from '../catalogue.ts';
import { en } from './en.ts';

export const removalMessages = new Catalogue('removal', en);
