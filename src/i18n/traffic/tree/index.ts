import { Catalogue } from '../../catalogue.ts';
import { en } from './en.ts';

/** For a tree whose URLs have clicks or requests. */
export const weightsMessages = new Catalogue('trafficTree', en);
