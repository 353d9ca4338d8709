import { star, testProblem } from '../harness.ts';

testProblem(
  'readings-differ',
  [
    {
      text: star('Disallow: /', 'Disallow:'),
      lines: [3],
      example: 'YandexBot / allowed',
      fixed: star('Disallow: /', 'Allow:'),
    },
    {
      text: star('Disallow: /a/', 'Allow: /a/index.html'),
      lines: [3],
      example: 'Googlebot /a/ allowed',
      fixed: null,
      says: 'index page',
    },
    { text: star('Disallow: /%7Eana/'), lines: [2], example: 'Googlebot /~ana/ allowed', fixed: null },
    {
      text: star('Disallow: /a*b*', 'Allow: /ab'),
      lines: [2],
      example: 'YandexBot /ab allowed',
      fixed: null,
      says: 'does not count',
    },
    {
      text: star(`Disallow: /${'a'.repeat(1024)}`),
      lines: [2],
      fixed: null,
      example: `YandexBot /${'a'.repeat(1024)} allowed`,
    },
    {
      text: 'User-agent: Googlebot Images\nDisallow: /a\n',
      lines: [1],
      fixed: null,
      says: 'stops reading a name',
    },
  ],
  [
    star('Disallow:', 'Disallow: /a%20b', 'Disallow: /año', 'Disallow: /r'),
    'User-agent: GPTBot\nDisallow: /\nDisallow:\n',
    'User-agent: MJ12bot\nUser-agent: Googlebot/2.1\nDisallow: /a\n',
  ],
);
