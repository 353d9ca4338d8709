import type { Extension } from '@codemirror/state';
import { hoverTooltip } from '@codemirror/view';
import { fieldMessages } from '../../i18n/fields/index.ts';
import { describeProblem, problemMessages } from '../../i18n/problems/index.ts';
import type { Problem } from '../../lint/problem.ts';
import { FIELD_NAMES } from '../../robots/fields.ts';
import { offsetsOf } from '../../robots/offsets.ts';
import { lineAt } from '../../robots/parse.ts';
import { fileField } from '../../store/file/fileField.ts';
import { messagesOf } from '../../store/page/preferences.ts';

function element(tag: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function prose(text: string): HTMLElement {
  return element(
    'p',
    ...text.split('`').map((part, index) => (index % 2 === 1 ? element('code', part) : part)),
  );
}

function card(title: string, ...rest: Node[]): HTMLElement {
  const made = element('div', element('strong', title), ...rest);
  made.className = 'cm-robots-card';
  return made;
}

/** The button is ours because CodeMirror labels its own actions in English. */
export function problemCard(problem: Problem, onFix: () => void): HTMLElement {
  const messages = messagesOf(problemMessages);
  const { title, explanation, fixLabel } = describeProblem(problem, messages);
  const made = card(`${messages.severity[problem.severity]}: ${title}`, prose(explanation));
  if (fixLabel) made.appendChild(element('button', fixLabel)).addEventListener('click', onFix);
  return made;
}

/** What a field means and who reads it, over its name. */
export const fieldHelp: Extension = hoverTooltip(
  ({ state }, position) => {
    const file = state.field(fileField);
    const line = lineAt(file, state.doc.lineAt(position).number);
    const { field, name } = line;
    const { nameFrom } = offsetsOf(file, line);
    const end = nameFrom + name.length;
    if (field === null || position < nameFrom || position > end) return null;
    const { meaning, readers, value } = messagesOf(fieldMessages)[field];
    const sample = element('code', `${FIELD_NAMES[field]}: ${value}`);
    return {
      pos: nameFrom,
      end,
      create: () => ({ dom: card(FIELD_NAMES[field], prose(meaning), sample, element('small', readers)) }),
    };
  },
  { hideOnChange: true, hoverTime: 500 },
);
