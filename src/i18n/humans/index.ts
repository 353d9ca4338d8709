import { Catalogue } from '../catalogue.ts';
import { en } from './en.ts';

export const humansMessages = new Catalogue('humans', en);
