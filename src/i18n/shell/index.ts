import { Catalogue } from '../catalogue.ts';
import { en } from './en.ts';

export const shellMessages = new Catalogue('shell', en);
