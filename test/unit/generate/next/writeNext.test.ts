import { expect, test } from 'vitest';
import { type NextText, readNext } from '../../../../src/generate/next/readNext.ts';
import { newNextSource, writeNext } from '../../../../src/generate/next/writeNext.ts';
import type { NextSettings } from '../../../../src/robots/nextSource.ts';

const SOURCE = `import type { MetadataRoute } from "next";
import { base } from "@/lib/site";

const BOTS = ["GPTBot", "CCBot"];
const PRIVATE = ["/me/", "/cart/"];

export default function robots(): MetadataRoute.Robots {
  // Staging stays closed.
  if (process.env.STAGE !== "live") return { rules: { userAgent: "*", disallow: "/" } };
  return {
    rules: [
      {
        userAgent: "*",
        disallow: [
          "/api/", // JSON only
          "/tmp/",
        ],
      },
      { userAgent: "Googlebot", disallow: PRIVATE },
      { userAgent: "bingbot", disallow: PRIVATE },
      ...BOTS.map((userAgent) => ({ userAgent, disallow: "/" })),
    ],
    sitemap: \`\${base}/sitemap.xml\`,
  };
}
`;
const LIVE = { choices: { 'process.env.STAGE === "live"': true } };

function write(from: string | RegExp, to: string, source = SOURCE, settings: NextSettings = LIVE) {
  return writeNext(source, settings, (readNext(source, settings) as NextText).text.replace(from, to));
}

test.each([
  ['nothing', '', '', '', ''],
  ['a new rule', '/api/\n', '/api/\nDisallow: /new/\n', 'only\n', 'only\n          "/new/",\n'],
  ['a changed rule', '/api/', '/v2/', '"/api/"', '"/v2/"'],
  ['a removed rule', 'Disallow: /tmp/\n', '', '          "/tmp/",\n', ''],
  ['a removed rule with a comment', 'Disallow: /api/\n', '', '"/api/", ', ''],
  [
    'a new field',
    '*\n',
    '*\nAllow: /api/docs\n',
    '        userAgent: "*",\n',
    '$&        allow: "/api/docs",\n',
  ],
  [
    'a rule for all who share a constant',
    /\/cart\/\n/g,
    '$&Disallow: /new/\n',
    '"/cart/"',
    '"/cart/", "/new/"',
  ],
  [
    'a rule for one of them',
    '/cart/\n',
    '$&Disallow: /new/\n',
    'disallow: PRIVATE',
    'disallow: [...PRIVATE, "/new/"]',
  ],
  ['a second agent', 'bingbot\n', '$&User-agent: Yandex\n', '"bingbot"', '["bingbot", "Yandex"]'],
  ['a crawler out of a list', 'User-Agent: GPTBot\nDisallow: /\n', '', '"GPTBot", ', ''],
  [
    'a new group',
    '# Sitemap',
    'User-agent: A\nDisallow: /\n$&',
    '"/" })),\n',
    '$&      { userAgent: "A", disallow: "/" },\n',
  ],
  ['a second sitemap', /$/, '# Sitemap: <unknown site>/news.xml', /`.*`/, '[$&, `${base}/news.xml`]'],
])('writes %s, and nothing else', (_, from, to, code, newCode) => {
  expect(write(from, to)).toMatchObject({
    source: SOURCE.replace(code, newCode),
    isProved: true,
    manual: [],
  });
});

test('a crawler that leaves a list gets a rule of its own', () => {
  const { source, isProved } = write('CCBot\n', 'CCBot\nAllow: /blog/\n');
  expect(isProved).toBe(true);
  expect(source).toContain('const BOTS = ["GPTBot"];');
  expect(source).toContain('{ userAgent: "CCBot", allow: "/blog/", disallow: "/" },');
});

test('keeps CRLF', () => {
  const crlf = (text: string) => text.replaceAll('\n', '\r\n');
  expect(write('/api/\n', '$&Disallow: /new/\n', crlf(SOURCE)).source).toBe(
    crlf(write('/api/\n', '$&Disallow: /new/\n').source),
  );
});

test('a change with no literal to go in is shown, and the others are made', () => {
  const written = write(/\/tmp\/([^]*?)Disallow: \/me\/\n/, '/temp/$1');
  expect(written).toMatchObject({
    source: SOURCE.replace('/tmp/', '/temp/'),
    isProved: false,
    manual: [{ action: 'remove', text: 'Disallow: /me/', agents: ['Googlebot'], line: 5 }],
  });
});

test('an edit to the live branch never opens the closed one', () => {
  const source = 'export default () => ({ rules: [{ userAgent: "*", disallow: isLive ? "/a" : "/" }] })';
  const live = { choices: { isLive: true } };
  expect(write('/a', '/a\nDisallow: /b', source, live).source).toBe(source.replace('"/a"', '["/a", "/b"]'));
  expect(write('/a', '/a\nAllow: /a/b', source, live)).toMatchObject({ source, isProved: false });
  expect(write(/$/, 'User-agent: GPTBot\nAllow: /', source, live)).toMatchObject({ source, isProved: false });
});

test('a new field goes in the part of a rule that is this branch’s alone', () => {
  const source = 'export default () => ({ rules: { ...(isLive ? { allow: "/" } : { disallow: "/" }) } })';
  expect(write('Allow: /', '$&\nDisallow: /a', source, { choices: { isLive: true } }).source).toBe(
    source.replace('{ allow: "/"', '$&, disallow: "/a"'),
  );
});

test('says when an edited rule is one that another branch prints too', () => {
  const source =
    'export default () => ({ rules: [{ disallow: "/a" }, ...(noAi ? [{ userAgent: "GPTBot", disallow: "/" }] : [])] })';
  expect(write('/a', '/b', source, { choices: { noAi: true } })).toMatchObject({
    isProved: true,
    touchesOtherBranch: true,
  });
});

test('a new robots.ts says what that form cannot hold', () => {
  const written = newNextSource(
    'Disallow: /stray\n# Ours\nUser-agent: *\nDisallow:\nContent-Signal: ai-train=no\n',
  );
  expect(written).toMatchObject({
    isProved: true,
    unheld: ['Disallow: /stray'],
    comments: 1,
    newOthers: ['Content-Signal'],
  });
  expect(written.source).toContain('      // Ours\n');
  expect(written.source).toContain("disallow: [''],");
  expect(newNextSource('User-agent: *\nDisallow /a\n').isProved).toBe(false);
});
