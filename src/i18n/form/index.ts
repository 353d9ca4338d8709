import { Catalogue } from '../catalogue.ts';
import { en } from './en.ts';

export const formMessages = new Catalogue('form', en);
