import { Catalogue } from '../catalogue.ts';
import { en } from './en.ts';

export const dialogsMessages = new Catalogue('dialogs', en);
