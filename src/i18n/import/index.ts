import { Catalogue } from '../catalogue.ts';
import { en } from './en.ts';

export const importMessages = new Catalogue('importing', en);
