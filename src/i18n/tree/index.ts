import { Catalogue } from '../catalogue.ts';
import { en } from './en.ts';

export const treeMessages = new Catalogue('tree', en);
