import { Catalogue } from '../catalogue.ts';
import { en } from './en.ts';

export const liveDialogMessages = new Catalogue('liveDialog', en);
