import { star, testProblem } from '../harness.ts';

/** A file of so many bytes. */
const sized = (bytes: number) => star(`#${'x'.repeat(bytes - 16)}`);

testProblem(
  'too-large',
  [
    { text: sized(460_800), lines: [2], fixed: null, severity: 'warning' },
    { text: sized(512_000), lines: [2], fixed: null, severity: 'warning' },
    {
      text: `${sized(512_000)}Disallow: /a\nDisallow: /b\n`,
      lines: [3],
      example: 'Googlebot /a allowed',
      fixed: null,
      severity: 'error',
      says: 'That loses 2 rules.',
    },
  ],
  [sized(460_799)],
);
