import { Catalogue } from '../../catalogue.ts';
import { en } from './en.ts';

/** For the Traffic panel and its dialogs. */
export const trafficPanelMessages = new Catalogue('trafficPanel', en);
