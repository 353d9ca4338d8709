import type { en } from './en.ts';
import { errors } from './es/errors.ts';
import { notes } from './es/notes.ts';
import { warnings } from './es/warnings.ts';
import type { Wordings } from './wording.ts';

const problems: Wordings = { ...errors, ...warnings, ...notes };

export const es: typeof en = {
  problems,
  severity: { error: 'Error', warning: 'Aviso', note: 'Nota' },
};
