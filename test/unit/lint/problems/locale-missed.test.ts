import { star, testProblem } from '../harness.ts';

const site = ['/de/account/login', '/en-GB/account/login', '/fr/shoes', '/blog/account/tips', '/de/careers'];

testProblem(
  'locale-missed',
  [
    {
      text: star('Disallow: /account/'),
      site,
      lines: [2],
      example: 'Googlebot /de/account/login allowed',
      fixed: star('Disallow: /account/', 'Disallow: /de/account/', 'Disallow: /en-GB/account/'),
    },
  ],
  [
    { text: star('Disallow: /account/', 'Disallow: /*/account/'), site },
    { text: star('Disallow: /de/account/', 'Disallow: /car'), site },
    { text: star('Disallow: /account/', 'Allow: /de/account/', 'Allow: /en-GB/account/login'), site },
    { text: star('Disallow: /account/'), site: ['/my/account/a', '/go/account/a', '/blog/account/a'] },
  ],
);
