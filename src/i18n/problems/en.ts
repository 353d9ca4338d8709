import { errors } from './en/errors.ts';
import { notes } from './en/notes.ts';
import { warnings } from './en/warnings.ts';
import type { Wordings } from './wording.ts';

const problems: Wordings = { ...errors, ...warnings, ...notes };

export const en = {
  problems,
  severity: { error: 'Error', warning: 'Warning', note: 'Note' },
};
