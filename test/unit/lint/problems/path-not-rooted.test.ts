import { star, testProblem } from '../harness.ts';

testProblem(
  'path-not-rooted',
  [
    {
      text: star('Disallow: private/', 'Disallow: ./a', 'Disallow: "/b"', 'Disallow:: /c', 'Disallow: \\d\\'),
      lines: [2, 3, 4, 5, 6],
      example: 'Googlebot /private/ allowed',
      fixed: star('Disallow: /private/', 'Disallow: /a', 'Disallow: /b', 'Disallow:/c', 'Disallow: /d/'),
    },
    {
      text: star('Disallow: sid=', 'Disallow: .pdf$', 'Disallow: ?q'),
      lines: [2, 3, 4],
      example: 'Googlebot /page?sid=1 allowed',
      fixed: star('Disallow: /*sid=', 'Disallow: /*.pdf$', 'Disallow: /*?q'),
    },
    {
      text: star('Disallow: .zip$', 'Disallow: .tar.gz', 'Disallow: index.php/a', 'Disallow: map.kml'),
      lines: [2, 3, 4, 5],
      example: 'Googlebot /page.zip allowed',
      fixed: star('Disallow: /*.zip$', 'Disallow: /*.tar.gz', 'Disallow: /index.php/a', 'Disallow: /map.kml'),
    },
    {
      text: star('Disallow: admin, cart,tmp', 'Disallow: .pdf, .doc'),
      lines: [2, 3],
      example: 'Googlebot /admin allowed',
      fixed: star(...['/admin', '/cart', '/tmp', '/*.pdf', '/*.doc'].map((path) => `Disallow: ${path}`)),
    },
    {
      text: star('Disallow: admin cart', 'Disallow: admin, the cart', 'Disallow: a|b'),
      lines: [2, 3, 4],
      fixed: null,
    },
    { text: star('Disallow: none', 'Disallow: "/"', 'Disallow: my.shop/a'), lines: [2, 3, 4], fixed: null },
  ],
  [star('Disallow:', 'Disallow: *.gif$', 'Allow: /')],
);
