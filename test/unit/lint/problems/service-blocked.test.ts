import { star, testProblem } from '../harness.ts';

const group = (...agents: string[]) =>
  `${agents.map((agent) => `User-agent: ${agent}\n`).join('')}Disallow: /\n`;

testProblem(
  'service-blocked',
  [
    {
      text: group('GPTBot', 'facebookexternalhit', 'CCBot', 'AdsBot-Google'),
      lines: [2, 4],
      example: 'facebookexternalhit / blocked',
      fixed: group('GPTBot', 'CCBot'),
    },
    {
      text: `${group('GPTBot')}${group('Twitterbot')}Crawl-delay: 5\n${group('CCBot')}`,
      lines: [3],
      example: 'Twitterbot / blocked',
      fixed: group('GPTBot') + group('CCBot'),
      says: 'previews',
    },
  ],
  [
    group('Mediapartners-Google'),
    group('HTTrack', 'WebZIP', 'wget', 'GPTBot', 'CCBot', 'Twitterbot'),
    group('GPTBot', 'CCBot') + group('AdsBot-Google', 'AdsBot-Google-Mobile'),
    group('GPTBot', 'CCBot', 'Twitterbot') + star('Disallow: /'),
  ],
);
