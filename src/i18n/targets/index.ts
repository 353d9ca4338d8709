import { Catalogue } from '../catalogue.ts';
import { en } from './en.ts';

export const targetsMessages = new Catalogue('targets', en);
