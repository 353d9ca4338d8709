import { expect } from 'vitest';
import { closingTest, curlCommand } from '../../src/generate/removal/closingTest.ts';
import { snippetFor } from '../../src/generate/removal/platforms.ts';
import { parseTargets } from '../../src/generate/removal/target.ts';

/** Each case: what the user types, the requests that must get the header, and near misses that must not. */
export const CASES = [
  [
    '/a.html',
    ['/a.html', '/a.html?x=1', '/a.html?x=100%', '/%61.html', '//a.html'],
    [
      '/',
      '/aXhtml',
      '/a.html5',
      '/A.html',
      '/b/a.html',
      '/a.html%0A',
      '/a.html%3Fx',
      '/a.html%20b',
      '/b.html?/a.html',
    ],
  ],
  [
    '/boletines/',
    [
      '/boletines/',
      '/boletines/index.html',
      '/boletines/2026/a.pdf',
      '/boletines//b.pdf',
      '/boletines/a%0Ab',
    ],
    ['/boletines', '/boletines.html', '/boletines-2/a.pdf', '/x/boletines/a.pdf', '/x%0A/boletines/a.pdf'],
  ],
  ['/docs/$', ['/docs/', '/docs/?page=2'], ['/docs/index.html', '/docs/a.html']],
  [
    '/u.pdf?utm_source=mail',
    ['/u.pdf', '/u.pdf?utm_source=mail', '/u.pdf?utm_source=web'],
    ['/v.pdf?utm_source=mail'],
  ],
  ['www.example.com/doc.html?gclid=1&id=7', ['/doc.html?id=7'], ['/doc.html', '/doc.html?gclid=1&id=8']],
  ['/one.pdf, /two/ # old', ['/one.pdf', '/two/a.pdf'], ['/two.pdf']],
  ['/guide/index.html', ['/guide/index.html'], ['/guide/', '/guide/other.html']],
  [
    '*.odt',
    ['/a.odt', '/x/y/B.ODT', '/a.odt?download=1', '/a%0Ab.odt'],
    ['/aodt', '/a.odt.html', '/a.odt%0A', '/x.odt/a.html', '/b.html?f=a.odt'],
  ],
  [
    '/files/*.tar.gz',
    ['/files/a.tar.gz', '/files/x/a.tar.gz'],
    ['/a.tar.gz', '/files/a.gz', '/files/a.tarXgz'],
  ],
  ['/my docs/a b.pdf', ['/my%20docs/a%20b.pdf'], ['/my%20docs/a+b.pdf', '/my%20docs/a', '/mydocs/ab.pdf']],
  ['/it\'s "so".pdf', ["/it's%20%22so%22.pdf", '/it%27s%20%22so%22.pdf'], ['/its%20so.pdf']],
  ['/$uri/${HOME}/$1', ['/$uri/$%7BHOME%7D/$1', '/%24uri/%24%7bHOME%7d/%241'], ['/uri/HOME/1']],
  ['/100%25/%25{HTTP_HOST}', ['/100%25/%25%7BHTTP_HOST%7D'], ['/100%25/localhost']],
  ['/50%.pdf', ['/50%25.pdf'], ['/50.pdf']],
  ['/%2541.pdf', ['/%2541.pdf'], ['/%41.pdf']],
  ['/a;b{c}%23d.pdf', ['/a;b%7Bc%7D%23d.pdf', '/a%3Bb%7Bc%7D%23d.pdf'], ['/a', '/a;b%7Bc%7D']],
  ['/back%5Cslash%5C', ['/back%5Cslash%5C'], ['/back%20lash', '/backslash']],
  [
    '/(a|b)+[c]^%2A%3F.pdf',
    ['/(a|b)+[c]^*%3F.pdf', '/%28a%7Cb%29%2B%5Bc%5D%5E%2A%3F.pdf'],
    ['/ac.pdf', '/b.pdf', '/(a|b)+[c]^x%3F.pdf'],
  ],
  [
    '/año/多.pdf',
    ['/a%C3%B1o/%E5%A4%9A.pdf', '/a%c3%b1o/%e5%a4%9a.pdf'],
    ['/ano/%E5%A4%9A.pdf', '/a%C3%91o/%E5%A4%9A.pdf'],
  ],
  ['"/x%0D%0AX-Extra: 1"', ['/x%0D%0AX-Extra:%201'], ['/xX-Extra:%201']],
  [
    '/txt.html?id=N-1',
    ['/txt.html?id=N-1', '/txt.html?id=N-1&lang=ca', '/txt.html?lang=ca&id=N-1'],
    [
      '/txt.html',
      '/txt.html?id=N-12',
      '/txt.html?xid=N-1',
      '/txt.html?q=id=N-1',
      '/txt.html?q=?id=N-1',
      '/b.html?id=N-1',
      '/txt.html%3Fid=N-1',
    ],
  ],
  [
    '/find.html?q=año "1"&in=a/b&z=${x}\\',
    [
      '/find.html?q=a%C3%B1o%20%221%22&in=a/b&z=${x}\\',
      '/find.html?z=%24%7Bx%7D%5C&in=a%2Fb&q=a%c3%b1o+%221%22',
    ],
    ['/find.html?in=a/b', '/find.html?q=a%C3%B1o%20%221%22'],
  ],
].map(([typed, marked, unmarked]) => ({ typed, marked, unmarked }));

export const ALL_AT_ONCE = {
  typed: CASES.map(({ typed }) => typed).join('\n'),
  marked: CASES.flatMap(({ marked }) => marked),
  unmarked: CASES.flatMap(({ unmarked }) => unmarked),
};

/** The snippet's code by place. */
export function codeFor(platform, typed) {
  const { targets, rejected } = parseTargets(typed);
  const { parts, leftOut } = snippetFor(platform, targets);
  expect([...rejected, ...leftOut]).toEqual([]);
  return Object.fromEntries(parts.map(({ place, code }) => [place, code]));
}

/** A real file for each request, so that the header is seen on documents and not only on error pages. */
export function siteFiles({ marked, unmarked }) {
  const names = [...marked, ...unmarked].map((path) =>
    decodeURIComponent(path.split('?')[0]).replace(/\/+/g, '/').replace(/\/$/, '/index.html'),
  );
  const isFolder = (name) => names.some((other) => other.startsWith(`${name}/`));
  return Object.fromEntries(names.filter((name) => !isFolder(name)).map((name) => [`site${name}`, name]));
}

/** The addresses in the commands that the page ends with: the first is marked, and the second is not. */
async function expectClosingTest(server, typed) {
  const tags = [];
  for (const path of closingTest(parseTargets(typed).targets))
    tags.push((await server.get(curlCommand(path).split('"')[1])).headers['x-robots-tag']);
  expect(tags).toEqual(['noindex', undefined]);
}

export async function expectMarked(server, { typed, marked, unmarked }) {
  if (typed) await expectClosingTest(server, typed);
  for (const path of marked) {
    const { status, headers } = await server.get(path);
    expect({ path, status, tag: headers['x-robots-tag'] }).toEqual({ path, status: 200, tag: 'noindex' });
  }
  for (const path of unmarked) {
    const { status, headers } = await server.get(path);
    expect({ path, tag: headers['x-robots-tag'] }).toEqual({ path, tag: undefined });
    expect(status, path).toBeLessThan(400);
  }
}
