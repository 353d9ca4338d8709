import { Catalogue } from '../catalogue.ts';
import { en } from './en.ts';

export const refusalsMessages = new Catalogue('refusals', en);
