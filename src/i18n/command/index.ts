import { Catalogue } from '../catalogue.ts';
import { en } from './en.ts';

export type CommandMessages = typeof en;

export const commandMessages = new Catalogue('command', en);
