import { Catalogue } from '../catalogue.ts';
import { en } from './en.ts';

export const startMessages = new Catalogue('start', en);
