import { star, testProblem } from '../harness.ts';

testProblem(
  'misspelt-field',
  [
    {
      text: 'User-agnet: *\nDisallow: /a\n',
      lines: [1],
      example: '* /a allowed',
      fixed: star('Disallow: /a'),
    },
    {
      text: star('  Disalow : /a # old'),
      lines: [2],
      example: 'bingbot /a allowed',
      fixed: star('  Disallow : /a # old'),
      says: 'Google takes it for `Disallow`',
    },
    { text: star('Disalow /a'), lines: [2], example: 'bingbot /a allowed', fixed: star('Disallow: /a') },
    {
      text: star('Crawl delay: 5', 'Site-map: https://example.com/s.xml', 'Allowed: /a'),
      lines: [2, 3, 4],
      fixed: star('Crawl-delay: 5', 'Sitemap: https://example.com/s.xml', 'Allow: /a'),
    },
    { text: star('Disallow-Training: /'), lines: [2], fixed: null, says: 'Google takes it for `Disallow`' },
  ],
  [
    star('DISALLOW: /a'),
    star('Post: 1', 'Index: /a', 'Follow: /a', 'Nofollow: /a'),
    star('// Disallow: /a', '; Disallow: /b'),
  ],
);
