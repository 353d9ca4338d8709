import { star, testProblem } from '../harness.ts';

testProblem(
  'rule-outside-group',
  [
    {
      text: 'Disallow: /a\nAllow: /a/b\n\nUser-agent: GPTBot\nDisallow: /\n',
      lines: [1, 2],
      example: 'Googlebot /a allowed',
      fixed: 'User-agent: *\nDisallow: /a\nAllow: /a/b\n\nUser-agent: GPTBot\nDisallow: /\n',
    },
    { text: 'Disallow: /\n', lines: [1], example: 'Googlebot / allowed', fixed: null },
  ],
  [
    'Disallow:\n',
    'User-agnet: *\nDisallow: /a\n',
    'User-agent *\nDisallow: /a\n',
    '\u200bUser-agent: *\nDisallow: /a\n',
    `Sitemap: https://example.com/s.xml\nHost: example.com\n${star('Disallow: /a')}`,
  ],
);
