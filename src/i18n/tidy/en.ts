import { formatsFor } from '../format.ts';

const { count, bytes, list } = formatsFor('en');

export const en = {
  title: 'Tidy the file',
  intro:
    'Tidy removes dead and duplicate rules and merges identical groups, only where that is proved to change no verdict, for any crawler, however it reads the file. A removed rule’s comment goes with it.',
  nothing: 'There is nothing that can safely be tidied.',
  oversized:
    'This file is over 500 KiB, and crawlers do not read its end. Removing any line would bring unread rules into effect, so no tidying is safe. Shorten it by hand first: the Changes panel shows what each cut does.',
  summary: (rules: number, groups: number) =>
    list([
      ...(rules > 0 ? [`${count(rules, 'rule', 'rules')} to remove`] : []),
      ...(groups > 0 ? [`${count(groups, 'group', 'groups')} to merge`] : []),
    ]),
  saves: (saved: number, size: number) => `Saves ${bytes(saved)} of ${bytes(size)}.`,
  why: 'Why each is safe',
  line: (line: number) => `Line ${line}`,
  reason: {
    duplicate: (by: number | null) => `Repeats line ${by}.`,
    covered: (by: number | null) => `Line ${by} already does the same.`,
    overridden: (by: number | null) => `Line ${by} always wins over it.`,
    'no-effect': (_by: number | null) => 'Allows what nothing blocks.',
  },
  joins: (into: number) => `Joins the group on line ${into}, which has these rules already.`,
  apply: 'Tidy',
  done: (saved: number) => `Tidied: ${bytes(saved)} saved.`,
};
