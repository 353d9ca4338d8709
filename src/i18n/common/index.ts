import { Catalogue } from '../catalogue.ts';
import { en } from './en.ts';

export const commonMessages = new Catalogue(en, () => import('./es.ts'));
