import { Catalogue } from '../catalogue.ts';
import { en } from './en.ts';

export const builderMessages = new Catalogue(en, () => import('./es.ts'));
