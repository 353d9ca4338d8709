import { star, testProblem } from '../harness.ts';

testProblem(
  'sitemap-url-blocked',
  [
    {
      text: star('Disallow: /a/', 'Allow: /a/3', 'Disallow: /*.pdf'),
      lines: [2, 4],
      example: 'Googlebot /a/1 blocked',
      fixed: null,
      site: ['/', '/a/1', '/a/2', '/a/3', '/b.pdf'],
      says: '2 URLs',
    },
    {
      text: 'User-agent: bingbot\nDisallow: /a\n',
      lines: [2],
      example: 'bingbot /a blocked',
      fixed: null,
      site: ['/a'],
    },
  ],
  [
    { text: 'User-agent: GPTBot\nDisallow: /\n', site: ['/a'] },
    { text: star('Disallow: /b'), site: ['/a'] },
  ],
);
