import { star, testProblem } from '../harness.ts';

const to = (redirect, status = 301) => ({ status, redirect });
const known = (facts) => ({ site: ['/old/kept', ...Object.keys(facts)], facts });
const moved = known({ '/old/a/1': to('/new/1'), '/old/a/2': { ...to('https://new.example/2'), clicks: 9 } });
const section = Object.fromEntries(Array.from({ length: 60 }, (_, at) => [`/old/a/${at}`, to(`/new/${at}`)]));
const example = 'Googlebot /old/a/2 blocked';

testProblem(
  'redirect-blocked',
  [
    {
      text: star('Disallow: /old/'),
      ...moved,
      lines: [2],
      example,
      fixed: star('Disallow: /old/', 'Allow: /old/a/1$', 'Allow: /old/a/2$'),
      says: 'https://new.example/2',
    },
    {
      text: star('Disallow: /x/', 'Disallow: /old/a/'),
      ...known({ ...section, ...moved.facts }),
      lines: [3],
      example,
      fixed: star('Disallow: /x/'),
    },
    { text: star('Disallow: /'), ...moved, lines: [2], example, fixed: null },
  ],
  [
    { text: star('Disallow: /old/kept'), ...moved },
    { text: star('Disallow: /admin'), ...known({ '/admin': to('/admin/') }) },
    { text: star('Disallow: /wp-admin/'), ...known({ '/wp-admin/': to('/wp-login.php', 302) }) },
    { text: star('Disallow: /go/'), ...known({ '/go/shop': to('https://shop.example/') }) },
  ],
);
