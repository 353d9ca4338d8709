import { star, testProblem } from '../harness.ts';

testProblem(
  'missing-colon',
  [
    {
      text: star('Disallow /a # old'),
      lines: [2],
      example: 'bingbot /a allowed',
      fixed: star('Disallow: /a # old'),
      says: 'Google forgives',
    },
    {
      text: star('Disallow; /a', 'Disallow=/b', 'Disallow：/c', 'Disallow/d', 'Disallow /e:f', 'Allow'),
      lines: [2, 3, 4, 5, 6, 7],
      example: 'bingbot /a allowed',
      fixed: star('Disallow: /a', 'Disallow: /b', 'Disallow: /c', 'Disallow: /d', 'Disallow: /e:f', 'Allow:'),
    },
    {
      text: 'User agent *\nDisallow: /a\n',
      lines: [1],
      example: '* /a allowed',
      fixed: 'User-agent: *\nDisallow: /a\n',
    },
    {
      text: 'Sitemap https://example.com/s.xml',
      lines: [1],
      fixed: 'Sitemap: https://example.com/s.xml',
      says: 'Crawlers skip',
    },
  ],
  [star('Allow all crawlers in'), star('Disallow : /a'), 'User agent: *'],
);
