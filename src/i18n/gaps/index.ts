import type { Gap } from '../../analysis/gaps.ts';
import { Catalogue } from '../catalogue.ts';
import { en } from './en.ts';

export const gapMessages = new Catalogue('gaps', en);

export function describeGap(gap: Gap, messages: typeof en): string {
  return (messages.gaps[gap.kind] as (each: Gap) => string)(gap);
}
