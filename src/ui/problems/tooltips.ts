import { describeProblem, problemMessages } from '../../i18n/problems/index.ts';
import type { Problem } from '../../lint/problem.ts';
import { messagesOf } from '../../store/page/preferences.ts';

export function element(tag: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

export function prose(text: string): HTMLElement {
  return element(
    'p',
    ...text.split('`').map((part, index) => (index % 2 === 1 ? element('code', part) : part)),
  );
}

export function card(title: string, ...rest: Node[]): HTMLElement {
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
