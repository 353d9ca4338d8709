import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { renderingOf, sourceOfPage } from '../../../src/live/bookmarklet/rendering.ts';
import { readVisit } from '../../../src/live/bookmarklet/visit.ts';
import { interpret } from '../../../src/live/robots.ts';
import { parse } from '../../../src/robots/parse.ts';
import { withValue } from '../../support/withValue.ts';

const SITE = 'https://example.com';
const message = {
  version: 1,
  page: `${SITE}/shop/#top`,
  links: [`${SITE}/about#team`, `${SITE}/about`, 'javascript:alert(1)', 'https://other.example/'],
  resources: {
    script: [`${SITE}/js/app.js`, 'https://cdn.example/js/lib.js'],
    style: [`${SITE}/site.css`],
    image: [`${SITE}/img/a.png`, 'data:image/png,'],
    other: [`${SITE}/img/a.png`],
  },
  robots: {
    finalUrl: `${SITE}/robots.txt`,
    redirected: false,
    status: 200,
    contentType: '',
    body: '# a\xc3\xb1o',
    failure: null,
  },
};
const pack = (data) => deflateSync(typeof data === 'string' ? data : JSON.stringify(data)).toString('base64');
const visit = readVisit(pack(message));

test('a message gives the bytes of the file, and only web addresses', async () => {
  expect((await interpret(visit.robots)).robots.text).toBe('# año');
  expect(sourceOfPage(visit).lists.map(({ origin, kind, paths }) => [origin, kind, paths])).toEqual([
    [SITE, 'page', '/about\n/shop/'],
    ['https://other.example', 'page', '/'],
    [SITE, 'asset', '/img/a.png\n/js/app.js\n/site.css'],
    ['https://cdn.example', 'asset', '/js/lib.js'],
  ]);
});

test('the body of an error is never taken for rules', async () => {
  const robots = { ...message.robots, status: 404, body: 'User-agent: *\nDisallow: /' };
  expect((await interpret(readVisit(pack({ ...message, robots })).robots)).robots.text).toBe('');
});

test.each([
  ['nothing', ''],
  ['not base64', '%%%'],
  ['cut off', pack(message).slice(0, 60)],
  ['not JSON', pack('hello')],
  ['another version', pack({ ...message, version: 2 })],
  ['a page that is not on the web', pack({ ...message, page: 'javascript:alert(1)' })],
  ['a field of the wrong type', pack({ ...message, links: [1] })],
  [
    'too much once unpacked',
    pack({ ...message, robots: { ...message.robots, body: '#'.repeat(40_000_000) } }),
  ],
])('%s is refused', (_name, data) => {
  expect(readVisit(data)).toBeNull();
});

test('a message with any value changed is refused, or gives a file, a source and an answer', async () => {
  const response = {
    status: 200,
    headers: { 'x-robots-tag': 'noindex', link: '</a>; rel=canonical' },
    html: '<a href=/b>',
  };
  const values = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.string({ unit: 'binary' }),
    fc.webUrl({ withQueryParameters: true }),
    fc.constantFrom(null, 204, 301, 999, 'http://', 'https://a:b@example.com', 'too-large'),
  );
  const choices = fc.array(fc.nat(), { minLength: 1, maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(choices, values, async (path, value) => {
      const changed = readVisit(pack(withValue({ ...message, response }, path, value)));
      if (changed === null) return;
      await interpret(changed.robots);
      for (const { paths } of sourceOfPage(changed).lists) expect(paths).toMatch(/^\//);
      expect(renderingOf(changed, parse('')).answer).toBe('yes');
    }),
    // Each message is unpacked into 32 MB of room.
    { numRuns: 100 },
  );
});

describe('whether Google can render the page', () => {
  test.each([
    ['/about', 'yes', []],
    ['/img/', 'no-images', [{ kind: 'image', path: '/img/a.png', line: 2 }]],
    ['/js/', 'partly', [{ kind: 'script', path: '/js/app.js', line: 2 }]],
    ['/shop', 'no', [{ kind: 'page', path: '/shop/', line: 2 }]],
  ])('with %s blocked: %s', (path, answer, blocked) => {
    expect(renderingOf(visit, parse(`User-agent: *\nDisallow: ${path}`))).toEqual({
      answer,
      blocked,
      judged: 3,
      otherOrigins: ['https://cdn.example'],
    });
  });
});
