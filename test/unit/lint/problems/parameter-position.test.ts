import { star, testProblem } from '../harness.ts';

testProblem(
  'parameter-position',
  [
    {
      text: star('Disallow: /*?sort='),
      lines: [2],
      example: 'Googlebot /page?page=2&sort=1 allowed',
      fixed: star('Disallow: /*?sort=', 'Disallow: /*&sort='),
    },
    {
      text: star('Allow: /', 'Disallow: /shop/*&page=*'),
      lines: [3],
      example: 'Googlebot /shop/page?page=1 allowed',
      fixed: star('Allow: /', 'Disallow: /shop/*&page=*', 'Disallow: /shop/*?page=*'),
    },
  ],
  [
    star('Disallow: /*?sort=', 'Disallow: /*?*sort='),
    star('Disallow: /*?', 'Disallow: /*?sort='),
    star('Disallow: /txt.php?id=12'),
  ],
);
