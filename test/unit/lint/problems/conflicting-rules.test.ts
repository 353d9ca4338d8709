import { star, testProblem } from '../harness.ts';

testProblem(
  'conflicting-rules',
  [
    { text: star('Disallow: /a', 'Allow: /%61*'), lines: [2], example: 'bingbot /a allowed', fixed: null },
    {
      text: star('Allow: /a', 'Disallow: /a*'),
      lines: [2],
      example: 'Googlebot /a blocked',
      fixed: null,
      says: 'Line 3 blocks',
    },
    {
      text: star('Content-Signal: ai-train=no', 'Allow: /') + star('Disallow: /'),
      lines: [5],
      example: 'Googlebot / allowed',
      fixed: null,
      says: 'CDN',
    },
    {
      text: 'User-agent: CCBot\nUser-agent: GPTBot\nDisallow: /\n\nUser-agent: GPTBot\nAllow: /\n',
      lines: [3],
      example: 'GPTBot / allowed',
      fixed: null,
    },
  ],
  [
    star('Allow: /a$', 'Disallow: /a', 'Allow: /A', 'Allow:', 'Disallow:'),
    `${star('Allow: /a')}User-agent: GPTBot\nDisallow: /a\n`,
  ],
);
