import { Catalogue } from '../catalogue.ts';
import { en } from './en.ts';

export const problemsPanelMessages = new Catalogue('problemsPanel', en);
