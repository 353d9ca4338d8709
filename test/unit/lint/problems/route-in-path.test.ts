import { star, testProblem } from '../harness.ts';

testProblem(
  'route-in-path',
  [
    {
      text: star(
        'Disallow: /users/:id/edit',
        'Disallow: /[locale]/admin',
        'Disallow: /order/{id}.pdf$',
        'Disallow: /docs/[...path]',
        'Disallow: /a/<int:pk>/?b=[c]',
      ),
      lines: [2, 3, 4, 5, 6],
      example: 'Googlebot /users/page/edit allowed',
      fixed: star(
        'Disallow: /users/*/edit',
        'Disallow: /*/admin',
        'Disallow: /order/*.pdf$',
        'Disallow: /docs/*',
        'Disallow: /a/*/?b=[c]',
      ),
    },
  ],
  [
    star(
      'Disallow: /wiki/Special:Search',
      'Disallow: /*?filter[size]=',
      'Disallow: /a/{{link}}',
      'Disallow: /*/{url}',
      'Disallow: /:slug',
    ),
    star('Disallow: /users/:id/edit', 'Disallow: /users/*/edit'),
  ],
);
