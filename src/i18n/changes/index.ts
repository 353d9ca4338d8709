import { Catalogue } from '../catalogue.ts';
import { en } from './en.ts';

export const changesMessages = new Catalogue('changes', en);
