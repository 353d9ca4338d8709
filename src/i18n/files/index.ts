import { Catalogue } from '../catalogue.ts';
import { en } from './en.ts';

export const filesMessages = new Catalogue('files', en);
