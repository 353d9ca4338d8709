import { Catalogue } from '../catalogue.ts';
import { en } from './en.ts';

export const aiPolicyMessages = new Catalogue('aiPolicy', en);
