import { star, testProblem } from '../harness.ts';

testProblem(
  'html-in-path',
  [
    {
      text: star('Disallow: /*&amp;sort='),
      lines: [2],
      example: 'Googlebot /page?a=1&sort=1 allowed',
      fixed: star('Disallow: /*&amp;sort=', 'Disallow: /*&sort='),
    },
  ],
  [star('Disallow: /*&amp;sort=', 'Disallow: /*sort='), star('Disallow: /*&amp;', 'Disallow: /*&amp;amp;a=')],
);
