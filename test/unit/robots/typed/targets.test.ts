import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { matcherFor } from '../../../../src/crawlers/matcher.ts';
import { parse } from '../../../../src/robots/parse.ts';
import { readTargets } from '../../../../src/robots/typed/targets.ts';

const origins = ['https://mysite.com'];
const read = (typed, as) => readTargets(typed, { as, origins });

test.each([
  ['rule', 'www.mysite.com/private', ['/private']],
  ['rule', 'HTTP://MySite.com/a?b=1', ['/a?b=1']],
  ['rule', '/admin/, /tmp/', ['/admin/', '/tmp/']],
  ['rule', '/admin/,/tmp/; /a /b,', ['/admin/', '/tmp/', '/a', '/b']],
  ['rule', '/admin/ # staff', ['/admin/']],
  ['rule', 'Disallow: /admin/', ['/admin/']],
  ['rule', 'disalow /admin/\n# old\n\n- "/tmp/"', ['/admin/', '/tmp/']],
  ['rule', 'blog/drafts', ['/blog/drafts']],
  ['rule', 'index.php/news', ['/index.php/news']],
  ['rule', '\\admin\\', ['/admin/']],
  ['rule', '*.pdf, .doc', ['/*.pdf$', '/*.doc$']],
  ['rule', '/*.php', ['/*.php']],
  ['rule', '?sort', ['/*?sort=', '/*&sort=']],
  ['rule', '/año nuevo/', ['/año%20nuevo/']],
  ['list', '/w_100,h_80/a.png', ['/w_100,h_80/a.png$']],
  ['list', '/docs/Smith, John.pdf', ['/docs/Smith,%20John.pdf$']],
  ['list', '/go?to=a,/b', ['/go?to=a,/b$']],
  ['list', '"/a,/b"', ['/a,/b$']],
  ['rule', 'https://mysite.com/a#top', ['/a']],
  ['list', '/a.pdf#page=2', ['/a.pdf$']],
  ['list', '/a/, /a/*, mysite.com/a/', ['/a/']],
  ['list', 'mysite.com', ['/']],
  ['folder', '/a/*', ['/a/']],
  ['folder', 'admin, tmp, .git', ['/admin/', '/tmp/', '/.git/']],
  ['folder', 'My Files,tmp/, /a, b/c', ['/My%20Files/', '/tmp/', '/a/', '/b/c/']],
  ['folder', '/*/feed', ['/*/feed/']],
  ['folder', 'www.mysite.com/private', ['/private/']],
  ['page', '/a.html$', ['/a.html$']],
  ['page', 'report.pdf', ['/report.pdf$']],
  ['page', '/', ['/$']],
  ['page', '/blog/#top', ['/blog/$']],
  ['prefix', '/a*', ['/a']],
  ['fileType', 'pdf, doc', ['/*.pdf$', '/*.doc$']],
  ['fileType', '.PDF;tar.gz /docs/*.xls', ['/*.PDF$', '/*.tar.gz$', '/docs/*.xls$']],
  ['fileType', 'pdf doc', ['/*.pdf$', '/*.doc$']],
  ['parameter', 'sort, page', ['/*?sort=', '/*&sort=', '/*?page=', '/*&page=']],
  ['parameter', '/*?sort=*', ['/*?sort=', '/*&sort=']],
  ['parameter', '&view=print', ['/*?view=print', '/*&view=print']],
  ['parameter', 'utm_*', ['/*?utm_*=', '/*&utm_*=']],
])('as a %s, %j is %j', (as, typed, patterns) => {
  const { targets, rejected } = read(typed, as);
  expect(rejected).toEqual([]);
  expect(targets.flatMap((target) => target.patterns)).toEqual(patterns);
});

test.each([
  ['rule', 'pdf', 'not-a-path'],
  ['rule', 'mailto:a@mysite.com', 'not-a-path'],
  ['page', 'ftp://mysite.com/a', 'not-a-path'],
  ['page', 'https://', 'not-a-path'],
  ['rule', 'User-agent: *', 'not-a-rule'],
  ['rule', '/*\\.pdf$', 'regex'],
  ['rule', '/(en|es)/', 'regex'],
  ['rule', '/#/cart', 'fragment'],
  ['page', '/#!/cart', 'fragment'],
  ['list', '/shop/#cart', 'fragment'],
  ['list', 'https://cdn.mysite.com/a.pdf', 'other-site'],
  ['folder', '/a.html', 'not-a-folder'],
  ['fileType', '/admin/', 'not-a-file-type'],
  ['fileType', 'report.pdf', 'not-a-file-type'],
  ['parameter', '/shoes?sort=price', 'not-a-parameter'],
])('as a %s, %j is rejected: %s', (as, text, fault) => {
  expect(read(text, as)).toEqual({ targets: [], rejected: [{ line: 1, text, fault }] });
});

test('a pasted rule keeps its verdict and comment', () => {
  expect(read('\nAllow: /a/ # staff, only', 'rule').targets).toMatchObject([
    { kind: 'folder', path: '/a/', allow: true, comment: 'staff, only', line: 2 },
  ]);
});

test('while the site is unknown, the first host is taken for it', () => {
  const { targets, rejected } = readTargets('a.test/x\nb.test/y\nwww.a.test/z', { as: 'list' });
  expect(targets.map(({ path }) => path)).toEqual(['/x', '/z']);
  expect(rejected).toEqual([{ line: 2, text: 'b.test/y', fault: 'other-site' }]);
});

describe('whatever is typed', () => {
  const pieces = [
    ...Array.from('a/.?&=*$%#"\\,; \n\tñ\0'),
    '..',
    'pdf',
    'www.mysite.com',
    'https://',
    'Allow:',
    '\u2028',
  ];
  const typed = fc.array(fc.constantFrom(...pieces), { maxLength: 10 }).map((parts) => parts.join(''));
  const as = fc.constantFrom('rule', 'list', 'folder', 'page', 'prefix', 'fileType', 'parameter');

  test('each pattern stays one value of one rule, and a literal one blocks its own path', () => {
    fc.assert(
      fc.property(typed, as, (text, takenAs) => {
        for (const { kind, path, patterns } of read(text, takenAs).targets) {
          for (const pattern of patterns) {
            const file = parse(`User-agent: *\nDisallow: ${pattern}`);
            expect(file.lines.map(({ value }) => value)).toEqual(['*', pattern]);
            expect(pattern).toMatch(/^[/*]/);
            if (['site', 'folder', 'page', 'prefix'].includes(kind))
              expect(matcherFor(file, 'Googlebot')(path).allowed).toBe(false);
          }
        }
      }),
      { numRuns: 3000 },
    );
  });
});
