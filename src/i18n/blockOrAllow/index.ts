import { Catalogue } from '../catalogue.ts';
import { en } from './en.ts';

export const blockOrAllowMessages = new Catalogue('blockOrAllow', en);
