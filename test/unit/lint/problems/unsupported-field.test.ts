import { star, testProblem } from '../harness.ts';

testProblem(
  'unsupported-field',
  [
    {
      text: star('Noindex: /a', 'Noindex: /b'),
      lines: [2, 3],
      example: 'Googlebot /a allowed',
      fixed: null,
      severity: 'warning',
    },
    {
      text: star('Crawl-delay: 5', 'Crawl-delay: 6', 'Host: example.com', 'Foo: bar'),
      lines: [2, 4, 5],
      fixed: null,
      severity: 'note',
      says: 'Google, Yandex and Apple ignore it',
    },
    { text: `Crawl-delay: 5\n${star('Disallow:')}`, lines: [1], fixed: null, says: 'applies to no crawler' },
  ],
  ['User-agent: bingbot\nCrawl-delay: 5\nDisallow:\n', 'User-agent: Yandex\nClean-param: ref\nDisallow:\n'],
);
