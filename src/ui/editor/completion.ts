import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import type { Extension } from '@codemirror/state';
import { CRAWLERS } from '../../crawlers/catalogue.ts';
import { COMMON_AGENTS } from '../../crawlers/search.ts';
import type { en } from '../../i18n/crawlers/en.ts';
import { FIELD_NAMES, type Field } from '../../robots/fields.ts';
import { offsetsOf } from '../../robots/offsets.ts';
import { lineAt } from '../../robots/parse.ts';
import { fileField } from '../../store/file/fileField.ts';
import { ask } from '../../store/questions.ts';
import { benchIn } from './follow.ts';

/** Known, but not worth suggesting: no crawler is known to read them today. */
const OBSOLETE: readonly Field[] = ['host', 'visit-time', 'robot-version', 'comment', 'noindex'];

const FIELDS: Completion[] = (Object.keys(FIELD_NAMES) as Field[])
  .filter((field) => !OBSOLETE.includes(field))
  .map((field, index) => ({ label: FIELD_NAMES[field], apply: `${FIELD_NAMES[field]}: `, boost: -index }));

export function completion(m: typeof en): Extension {
  const crawlers: Completion[] = CRAWLERS.filter((known) => known.hasToken && !known.retired).map(
    (known) => ({
      label: known.token,
      detail: [known.operator, m.purpose[known.purpose]].filter(Boolean).join(' · '),
      boost: COMMON_AGENTS.includes(known.token) ? 50 : 0,
    }),
  );

  async function complete({
    state,
    pos,
    explicit,
    view,
  }: CompletionContext): Promise<CompletionResult | null> {
    // Typing in the form reaches the text as typing too.
    if (!view?.hasFocus) return null;
    const file = state.field(fileField);
    const line = lineAt(file, state.doc.lineAt(pos).number);
    const { nameFrom, valueFrom, commentFrom } = offsetsOf(file, line);
    if (pos > commentFrom) return null;
    if (!line.hasColon) {
      const isInName = line.value === '' && pos === nameFrom + line.name.length;
      return isInName && (explicit || line.name !== '')
        ? { from: nameFrom, options: FIELDS, validFor: /^[\w-]*$/ }
        : null;
    }
    if (pos !== valueFrom + line.value.length || (line.value === '' && !explicit)) return null;
    if (line.googleField === 'user-agent') return { from: valueFrom, options: crawlers };
    if (line.googleField !== 'allow' && line.googleField !== 'disallow') return null;
    const bench = benchIn(view);
    const { value: paths } = await ask(bench, bench.life, 'completePath', line.value || '/');
    return {
      from: valueFrom,
      options: paths.filter((path) => path !== line.value).map((label) => ({ label })),
      filter: false,
    };
  }

  // Nothing is preselected: Enter after `Disallow: /` must start a line, not narrow the rule to a suggestion.
  return autocompletion({ override: [complete], icons: false, selectOnOpen: false });
}
