import { Catalogue } from '../catalogue.ts';
import { en } from './en.ts';

export const templateMessages = new Catalogue('templates', en);
