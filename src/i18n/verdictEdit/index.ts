import { Catalogue } from '../catalogue.ts';
import { en } from './en.ts';

export const verdictEditMessages = new Catalogue(en, () => import('./es.ts'));
