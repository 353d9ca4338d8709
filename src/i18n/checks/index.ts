import { Catalogue } from '../catalogue.ts';
import { en } from './en.ts';

export const checksMessages = new Catalogue('checks', en);
