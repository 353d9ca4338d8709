import { Catalogue } from '../catalogue.ts';
import { en } from './en.ts';

export const whyMessages = new Catalogue('why', en);
