import { lint } from '../lint/lint.ts';
import { parse } from '../robots/parse.ts';
import type { Workspace } from '../workspace/workspace.ts';

export const lintService = {
  /** The problems as JSON: one string crosses quickly, and the page need not unpack a stale one. */
  lint({
    text,
    lineEnding,
    ...options
  }: Pick<Workspace, 'text' | 'lineEnding' | 'encoding' | 'origin'>): string {
    return JSON.stringify(lint(parse(text, { savedEnding: lineEnding }), options));
  },
};
