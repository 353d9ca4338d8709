import { AI_PURPOSES, type AiPurpose, tokensOf } from '../../crawlers/aiPurposes.ts';
import { TRAINING_PREFERENCE } from '../../crawlers/data/ai.ts';
import type { Folders } from './folders.ts';

/** The same folders for each of a purpose's crawlers. */
export function forPurpose(purpose: AiPurpose, folders: Folders): Record<string, Folders> {
  return Object.fromEntries(tokensOf(purpose).map((token) => [token, folders]));
}

/** Every token that the policy writes rules for. */
export const AI_AGENTS: readonly string[] = AI_PURPOSES.flatMap(tokensOf).concat(TRAINING_PREFERENCE);

/** One refusal that a record can state. Permissions are never written: what is not stated stays unsaid. */
export interface Signal {
  readonly id: string;
  readonly field: 'content-signal' | 'content-usage';
  readonly purpose: 'ai-training' | 'ai-search';
  readonly label: string;
  readonly no: string;
}

export const SIGNALS: readonly Signal[] = [
  { id: 'ai-train=no', field: 'content-signal', purpose: 'ai-training', label: 'ai-train', no: 'no' },
  { id: 'ai-input=no', field: 'content-signal', purpose: 'ai-search', label: 'ai-input', no: 'no' },
  { id: 'train-ai=n', field: 'content-usage', purpose: 'ai-training', label: 'train-ai', no: 'n' },
  { id: 'ai-use=n', field: 'content-usage', purpose: 'ai-search', label: 'ai-use', no: 'n' },
];

/** The signals that refuse a purpose: labels of records, and for training a token that takes rules. */
export function signalsOf(purpose: AiPurpose): string[] {
  const labels = SIGNALS.flatMap((signal) => (signal.purpose === purpose ? signal.id : []));
  return purpose === 'ai-training' ? [TRAINING_PREFERENCE, ...labels] : labels;
}
