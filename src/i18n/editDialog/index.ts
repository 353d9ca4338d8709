import { Catalogue } from '../catalogue.ts';
import { en } from './en.ts';

export const editDialogMessages = new Catalogue('editDialog', en);
