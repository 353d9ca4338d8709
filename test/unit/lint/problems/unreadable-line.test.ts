import { star, testProblem } from '../harness.ts';

testProblem(
  'unreadable-line',
  [
    {
      text: star('keep these out', 'Note to self: tidy up'),
      lines: [2, 3],
      fixed: star('# keep these out', '# Note to self: tidy up'),
    },
    {
      text: 'https://example.com/sitemap.xml',
      lines: [1],
      fixed: 'Sitemap: https://example.com/sitemap.xml',
    },
    { text: star('Disallow: /a/', '/b/'), lines: [3], fixed: null, says: 'its own `Disallow:`' },
  ],
  [
    star('# a comment', '', '\u00a0', '\u00a0# indented'),
    star('Some-field: value'),
    'Sitemap:\nhttps://example.com/sitemap.xml',
  ],
);
