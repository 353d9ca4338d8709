import { Catalogue } from '../catalogue.ts';
import { en } from './en.ts';

export const commonMessages = new Catalogue('common', en);
