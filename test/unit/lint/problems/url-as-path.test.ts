import { star, testProblem } from '../harness.ts';

testProblem(
  'url-as-path',
  [
    {
      text: star('Disallow: https://example.com/a/*.pdf$', 'Allow: www.example.com/a/b'),
      lines: [2, 3],
      example: 'Googlebot /a/page.pdf allowed',
      fixed: star('Disallow: /a/*.pdf$', 'Allow: /a/b'),
    },
    {
      text: star('Disallow: http://example.com/a'),
      lines: [2],
      example: 'Googlebot /a allowed',
      fixed: star('Disallow: /a'),
      options: { origin: 'https://www.example.com' },
    },
    { text: star('Disallow: https://test.example.com'), lines: [2], fixed: null, says: 'its own robots.txt' },
    {
      text: star('Disallow: https://example.org/a'),
      lines: [2],
      fixed: null,
      options: { origin: 'https://example.com' },
    },
  ],
  [star('Disallow: /out?to=https://example.com/', 'Disallow: /http://', 'Disallow: //a/')],
);
