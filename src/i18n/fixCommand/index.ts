import { Catalogue } from '../catalogue.ts';
import { en } from './en.ts';

/** For the fix command alone. */
export const fixCommandMessages = new Catalogue('fixCommand', en);
