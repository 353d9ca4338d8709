import type { VersionEvent } from '../../workspace/versions.ts';
import { formatsFor } from '../format.ts';

const { count } = formatsFor('en');

const events: Record<VersionEvent, string> = {
  opened: 'Opened',
  downloaded: 'Downloaded',
  live: 'Seen live',
  replaced: 'Replaced',
};

export const en = {
  events,
  moment: (date: number) =>
    new Date(date).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' }),
  size: (lines: number) => count(lines, 'line', 'lines'),
  title: 'Earlier versions',
  version: 'Version',
  numbered: (number: number) => `Version ${number}`,
  roles: { current: 'your file now', baseline: 'the baseline' },
  changed: (added: number, removed: number) => `+${added} −${removed} lines`,
  none: 'There are none yet. Each version that you open, download or see live is kept here, with its date.',
  isCurrent: 'Your file has this text now.',
  isBaseline: 'This is the baseline.',
  effect: 'What has changed since',
  lines: 'The lines, from this version to your file',
  makeBaseline: 'Use as the baseline',
  restore: 'Restore this version',
  restored: 'Version restored. The text that it replaced is kept among the earlier versions.',
};
