import { star, testProblem } from '../harness.ts';

testProblem(
  'regex-in-path',
  [
    {
      text: star('Disallow: /item/[0-9]+/edit', 'Disallow: /p/\\d{4}', 'Disallow: /[a-z]/'),
      lines: [2, 3, 4],
      example: 'Googlebot /item/0/edit allowed',
      fixed: null,
      says: '`[0-9]+`',
    },
    {
      text: star('Disallow: /*.(gif|pdf)$'),
      lines: [2],
      example: 'Googlebot /page.gif allowed',
      fixed: star('Disallow: /*.gif$', 'Disallow: /*.pdf$'),
    },
    {
      text: star('Disallow: /docs/.*\\.pdf'),
      lines: [2],
      example: 'Googlebot /docs/page.pdf allowed',
      fixed: star('Disallow: /docs/*.pdf'),
    },
  ],
  [
    star(
      'Disallow: /*?filter[size]=',
      'Disallow: /*ids[]=',
      'Disallow: /lost+found',
      'Disallow: /*sort=a|b',
      'Disallow: /a_(b)',
    ),
    star('Disallow: /.*', 'Disallow: /index.*', 'Disallow: /.*.swp', 'Disallow: /*[meta-zone]'),
  ],
);
