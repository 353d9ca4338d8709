import { literalPattern, safePattern } from './edits/values.ts';

export const INTENT_KINDS = ['site', 'folder', 'page', 'prefix', 'fileType', 'parameter'] as const;

export type IntentKind = (typeof INTENT_KINDS)[number];

/** What a rule should cover. `subject` is a path, an extension or a parameter's name; the whole site needs none. */
export interface Intent {
  readonly kind: IntentKind;
  readonly subject: string;
}

/** The patterns that cover an intent; none while its subject is missing. */
export function patternsFor({ kind, subject }: Intent): string[] {
  if (kind === 'site') return ['/'];
  const typed = safePattern(subject.trim());
  if (typed === '') return [];
  const path = typed.startsWith('/') ? typed : `/${typed}`;
  switch (kind) {
    case 'folder':
      return [path.endsWith('/') ? path : `${path}/`];
    case 'page':
      return [`${path}$`];
    case 'prefix':
      return [literalPattern(path)];
    case 'fileType': {
      const extension = typed.replace(/^[/*.]+/, '').replace(/\$$/, '');
      return extension === '' ? [] : [`/*.${extension}$`];
    }
    case 'parameter': {
      const parameter = typed.replace(/^[?&]+/, '');
      const assignment = literalPattern(parameter.includes('=') ? parameter : `${parameter}=`);
      // One pattern such as `/*?*sort=` would also take `resort=`.
      return parameter === '' ? [] : [`/*?${assignment}`, `/*&${assignment}`];
    }
  }
}
