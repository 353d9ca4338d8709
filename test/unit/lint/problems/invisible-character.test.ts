import { star, testProblem } from '../harness.ts';

testProblem(
  'invisible-character',
  [
    {
      text: star('Disallow:\u00a0/a', 'Disallow: /b\u200b/c\u00a0', 'Disallow: /d \u200e'),
      lines: [2, 3, 4],
      example: 'Googlebot /a allowed',
      fixed: star('Disallow: /a', 'Disallow: /b/c', 'Disallow: /d'),
      says: 'a no-break space (U+00A0)',
    },
    {
      text: '# joined\n\ufeffUser-agent: *\nDisallow: /a\n',
      lines: [2],
      example: '* /a allowed',
      fixed: `# joined\n${star('Disallow: /a')}`,
    },
    {
      text: 'ï»¿User-agent: *\nDisallow: /a\n',
      lines: [1],
      example: '* /a allowed',
      fixed: star('Disallow: /a'),
      says: 'byte-order mark',
    },
  ],
  [
    `\ufeff${star('Disallow: /año # a\u00a0comment', '\u00a0')}`,
    star('Disallow: /می\u200cخواهم', 'Disallow: /日本\u3000語'),
  ],
);
