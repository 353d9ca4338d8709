import { star, testProblem } from '../harness.ts';

testProblem(
  'allow-only',
  [
    {
      text: star('Allow: /en/stable/', 'Allow: /en/latest/'),
      lines: [2],
      example: 'Googlebot /any-other-page allowed',
      fixed: null,
      says: 'add `Disallow: /`',
    },
    {
      text: `${star('Disallow: /')}\nUser-agent: Twitterbot\nAllow: /images/\n`,
      lines: [5],
      example: 'Twitterbot /any-other-page allowed',
      fixed: null,
    },
  ],
  [
    star('Allow: /', 'Allow: /blog/'),
    star('Allow: /blog/', 'Disallow:'),
    star('Allow: /ads.txt', 'Allow: /*.css'),
    star('Allow: /blog/', 'Disalow: /'),
    `${star('Disallow: /img/')}User-agent: Twitterbot\nAllow: /img/\n`,
    star('Allow: /blog/') + star('Disallow: /a/'),
  ],
);
