import { star, testProblem } from '../harness.ts';

testProblem(
  'bad-value',
  [
    {
      text: star('Crawl-delay: soon', 'Crawl-delay: -1', 'Crawl-delay:'),
      lines: [2, 3, 4],
      fixed: null,
      says: 'not a number',
    },
    {
      text: star('Crawl-delay: 5s', 'Crawl-delay: 0,5', 'Crawl-delay: [5]'),
      lines: [2, 3, 4],
      fixed: star('Crawl-delay: 5', 'Crawl-delay: 0.5', 'Crawl-delay: 5'),
    },
    {
      text: star('Content-Signal: /Blog/ search=y; train-ai=n'),
      lines: [2],
      fixed: star('Content-Signal: /Blog/ search=yes, ai-train=no'),
    },
    {
      text: star('Content-Usage: Train-AI=n', 'Content-Usage: search=yes'),
      lines: [2, 3],
      fixed: star('Content-Usage: train-ai=n', 'Content-Usage: search=y'),
      says: 'voids',
    },
    {
      text: star('Content-Usage: genai=n', 'Content-Signal: constructor=no', 'Content-Signal: use=no'),
      lines: [2, 3, 4],
      fixed: null,
      says: 'dropped',
    },
    { text: star('Clean-param: ref, sid /shop/'), lines: [2], fixed: star('Clean-param: ref&sid /shop/') },
    { text: star(`Clean-param: ${'a&'.repeat(250)}b`), lines: [2], fixed: null, says: '500 characters' },
  ],
  [
    star('Crawl-delay: 10', 'Crawl-delay: .5', 'Crawl-delay: 1.0'),
    star('Content-Signal: search=yes,ai-train=no, use=reference', 'Content-Signal: /a/ ai-input=no'),
    star('Content-Usage: /a/ train-ai=n, ai-use=y', 'Clean-param: ref&s[] /shop/*.php', 'Clean-param: sid'),
  ],
);
