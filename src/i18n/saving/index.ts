import { Catalogue } from '../catalogue.ts';
import { en } from './en.ts';

export const savingMessages = new Catalogue('saving', en);
