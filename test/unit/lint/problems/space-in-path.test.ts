import { star, testProblem } from '../harness.ts';

testProblem(
  'space-in-path',
  [
    {
      text: star('Disallow: /a/, /b/ *.pdf'),
      lines: [2],
      example: 'Googlebot /a/ allowed',
      fixed: star('Disallow: /a/', 'Disallow: /b/', 'Disallow: *.pdf'),
    },
    {
      text: star('Disallow: /a/%20/b/'),
      lines: [2],
      example: 'Googlebot /a/ allowed',
      fixed: star('Disallow: /a/', 'Disallow: /b/'),
    },
    {
      text: star('Disallow: /media library/'),
      lines: [2],
      example: 'Googlebot /media%20library/ allowed',
      fixed: star('Disallow: /media%20library/'),
    },
    {
      text: star('Disallow: /login, register', 'Disallow: /admin,%20cart', 'Disallow: /*.pdf, .doc'),
      lines: [2, 3, 4],
      example: 'Googlebot /login allowed',
      fixed: star(
        ...['/login', '/register', '/admin', '/cart', '/*.pdf', '/*.doc'].map((path) => `Disallow: ${path}`),
      ),
    },
    {
      text: star(
        'Disallow: /search (internal search)',
        'Disallow: /admin cart',
        'Disallow: /a.pdf b.pdf',
        'Disallow: /a/b, c/',
      ),
      lines: [2, 3, 4, 5],
      fixed: null,
    },
    {
      text: star('Disallow: / private'),
      lines: [2],
      example: 'Googlebot /private allowed',
      fixed: star('Disallow: /private'),
    },
    {
      text: star('Disallow: /* */', 'Disallow: /a to /b', 'Disallow: /a /', 'Disallow: /tmp/ (old site)'),
      lines: [2, 3, 4, 5],
      fixed: null,
    },
  ],
  [star('Disallow:   /a%20b   # spaces here are fine'), star('Disallow: /homes/Austin,%20TX')],
);
