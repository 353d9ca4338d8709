import { Catalogue } from '../catalogue.ts';
import { en } from './en.ts';

export const shareMessages = new Catalogue('share', en);
