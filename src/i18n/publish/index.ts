import { Catalogue } from '../catalogue.ts';
import { en } from './en.ts';

export const publishMessages = new Catalogue('publish', en);
