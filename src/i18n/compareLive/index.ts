import { Catalogue } from '../catalogue.ts';
import { en } from './en.ts';

export const compareLiveMessages = new Catalogue('compareLive', en);
