import { Catalogue } from '../../catalogue.ts';
import { en } from './en.ts';

/** For the traffic command alone. */
export const trafficCommandMessages = new Catalogue('trafficCommand', en);
