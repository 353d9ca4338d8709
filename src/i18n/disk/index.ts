import { Catalogue } from '../catalogue.ts';
import { en } from './en.ts';

export const diskMessages = new Catalogue('disk', en);
