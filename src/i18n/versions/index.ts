import { Catalogue } from '../catalogue.ts';
import { en } from './en.ts';

export const versionsMessages = new Catalogue('versions', en);
