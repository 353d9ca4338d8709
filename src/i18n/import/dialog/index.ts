import { Catalogue } from '../../catalogue.ts';
import { en } from './en.ts';

export const addUrlsMessages = new Catalogue('importDialog', en);
