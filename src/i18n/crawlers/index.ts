import { Catalogue } from '../catalogue.ts';
import { en } from './en.ts';

export const crawlersMessages = new Catalogue('crawlers', en);
