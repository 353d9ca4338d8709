import { type Field, lowerAscii } from '../../robots/fields.ts';
import type { Line } from '../../robots/line.ts';
import { defineCheck, type Found, problem } from '../check.ts';
import { replaceValue } from '../records.ts';
import type { Run } from '../run.ts';

type ValueFault =
  | 'not-a-number'
  | 'not-a-pair'
  | 'unknown-label'
  | 'obsolete-label'
  | 'upper-case'
  | 'bad-answer'
  | 'bad-parameters'
  | 'too-long';

type Data = {
  field: Field;
  part: string;
  fault: ValueFault;
  meant: string | null;
};

interface Flaw {
  readonly fault: ValueFault;
  readonly part: string;
}

/** A field whose value is an optional path, then `label=answer` pairs. */
interface Vocabulary {
  readonly answers: Readonly<Record<string, readonly string[]>>;
  readonly obsolete: readonly string[];
  readonly isCaseSensitive: boolean;
  /** The other field's words, and other near misses, in this one's terms. */
  readonly synonyms: Readonly<Record<string, string>>;
}

const SIGNAL: Vocabulary = {
  answers: {
    search: ['yes', 'no'],
    'ai-input': ['yes', 'no'],
    'ai-train': ['yes', 'no'],
    use: ['immediate', 'reference', 'full'],
  },
  obsolete: [],
  isCaseSensitive: false,
  synonyms: {
    y: 'yes',
    true: 'yes',
    n: 'no',
    false: 'no',
    'train-ai': 'ai-train',
    'ai-training': 'ai-train',
  },
};

const USAGE: Vocabulary = {
  answers: { search: ['y', 'n'], 'ai-use': ['y', 'n'], 'train-ai': ['y', 'n'] },
  obsolete: ['bots', 'all', 'train-genai', 'ai-output', 'tdm', 'ai', 'genai', 'inference'],
  isCaseSensitive: true,
  synonyms: { yes: 'y', true: 'y', no: 'n', false: 'n', 'ai-train': 'train-ai', 'ai-training': 'train-ai' },
};

const LEADING_PATH = /^(?:\/[^ \t]*[ \t]+)?/;
const LONGEST_CLEAN_PARAM = 500;

function pairFlaw(pair: string, { answers, obsolete, isCaseSensitive }: Vocabulary): Flaw | null {
  const [, label = '', answer = ''] =
    /^([\w-]+)=([\w-]+)$/.exec(isCaseSensitive ? pair : lowerAscii(pair)) ?? [];
  if (label === '') return { fault: 'not-a-pair', part: pair };
  if (label !== lowerAscii(label)) return { fault: 'upper-case', part: label };
  if (obsolete.includes(label)) return { fault: 'obsolete-label', part: label };
  if (!Object.hasOwn(answers, label)) return { fault: 'unknown-label', part: label };
  return answers[label]?.includes(answer) ? null : { fault: 'bad-answer', part: pair };
}

interface Grammar {
  flawIn(value: string): Flaw | null;
  /** A guess, which is offered only if it has no flaw. */
  mend(value: string): string;
}

function preferences(vocabulary: Vocabulary): Grammar {
  const { synonyms } = vocabulary;
  const split = (value: string): [string, string] => {
    const path = LEADING_PATH.exec(value)?.[0] ?? '';
    return [path, value.slice(path.length)];
  };
  return {
    flawIn: (value) =>
      split(value)[1]
        .split(',')
        .map((pair) => pairFlaw(pair.trim(), vocabulary))
        .find(Boolean) ?? null,
    mend(value) {
      const [path, pairs] = split(value);
      const words = (lowerAscii(pairs).match(/[\w-]+/g) ?? []).map((word) =>
        Object.hasOwn(synonyms, word) ? synonyms[word] : word,
      );
      return path + words.map((word, index) => (index === 0 ? '' : index % 2 ? '=' : ', ') + word).join('');
    },
  };
}

const GRAMMARS: Partial<Record<Field, Grammar>> = {
  'crawl-delay': {
    flawIn: (value) =>
      /^(?:\d+(?:\.\d*)?|\.\d+)$/.test(value) ? null : { fault: 'not-a-number', part: value },
    mend: (value) =>
      value.replace(/^["'[(]|["'\]);]$| ?s(?:ec(?:ond)?s?)?$/gi, '').replace(/,(?=\d\d?$)/, '.'),
  },
  'content-signal': preferences(SIGNAL),
  'content-usage': preferences(USAGE),
  'clean-param': {
    flawIn(value) {
      if (value.length > LONGEST_CLEAN_PARAM) return { fault: 'too-long', part: value };
      const isValid = /^[^\s=?,/][^\s=?,]*(?:[ \t]+[/*]\S*)?$/.test(value);
      return isValid ? null : { fault: 'bad-parameters', part: value };
    },
    mend: (value) => value.replace(/^\?|=(?=[&,\s]|$)/g, '').replace(/ ?[,&] ?/g, '&'),
  },
};

function find({ file }: Run, line: Line): Found<Data> | null {
  const { field, value } = line;
  const grammar = field && GRAMMARS[field];
  const flaw = grammar?.flawIn(value);
  if (!field || !grammar || !flaw) return null;
  const guess = grammar.mend(value);
  const meant = grammar.flawIn(guess) ? null : guess;
  return problem(
    file,
    line,
    { ...flaw, field, meant },
    { fix: meant === null ? null : replaceValue(file, line, meant) },
  );
}

export const badValue = defineCheck({ id: 'bad-value', severity: 'warning', needs: 'line', find });
