import { star, testProblem } from '../harness.ts';

testProblem(
  'not-utf8',
  [
    {
      text: star('# año', 'Disallow: /año'),
      lines: [3],
      fixed: null,
      options: { encoding: 'windows-1252' },
      says: 'misread',
    },
    {
      text: star('# año'),
      lines: [2],
      fixed: null,
      options: { encoding: 'windows-1252' },
      says: 'only comments',
    },
    {
      text: star('Disallow: /a'),
      lines: [1],
      fixed: null,
      options: { encoding: 'utf-16le' },
      says: 'UTF-16',
    },
  ],
  [star('Disallow: /año'), { text: star('Disallow: /año'), options: { encoding: 'utf-8' } }],
);
