import { Catalogue } from '../catalogue.ts';
import { en } from './en.ts';

export const guideMessages = new Catalogue('guide', en);
