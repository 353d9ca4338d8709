import { testProblem } from '../harness.ts';

testProblem(
  'several-agents',
  [
    {
      text: 'User-agent: GPTBot, CCBot; Foo Bot\nDisallow: /\n',
      lines: [1],
      example: 'GPTBot / allowed',
      fixed: 'User-agent: GPTBot\nUser-agent: CCBot\nUser-agent: Foo Bot\nDisallow: /\n',
    },
    {
      text: 'user-agent: Googlebot and bingbot\nDisallow: /a\n',
      lines: [1],
      example: 'bingbot /a allowed',
      fixed: 'user-agent: Googlebot\nuser-agent: bingbot\nDisallow: /a\n',
    },
  ],
  [
    'User-agent: Sogou web spider',
    'User-agent: Yahoo! Slurp',
    'User-agent: Baiduspider Spider',
    'User-agent: Acme, Inc.',
    'User-agent: Mozilla/5.0 (compatible; Foo, like Gecko)',
  ],
);
