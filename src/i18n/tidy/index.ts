import { Catalogue } from '../catalogue.ts';
import { en } from './en.ts';

export const tidyMessages = new Catalogue('tidy', en);
