import { Catalogue } from '../catalogue.ts';
import { en } from './en.ts';

export const reportMessages = new Catalogue('report', en);
