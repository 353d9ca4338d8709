import { Catalogue } from '../catalogue.ts';
import { en } from './en.ts';

export const editorMessages = new Catalogue('editor', en);
