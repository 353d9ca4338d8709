import { Catalogue } from '../catalogue.ts';
import { en } from './en.ts';

export const crawlerTableMessages = new Catalogue('crawlerTable', en);
