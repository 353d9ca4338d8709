import { describe, expect, test } from 'vitest';
import { choicesOf, readNext } from '../../../../src/generate/next/readNext.ts';
import { lint } from '../../../../src/index.ts';
import { isNextSource, type NextSettings } from '../../../../src/robots/nextSource.ts';
import { parse } from '../../../../src/robots/parse.ts';

const OPEN = "{ rules: { userAgent: '*', allow: '/' } }";
const CLOSED = "{ rules: { userAgent: '*', disallow: '/' } }";
const program = (body: string, head = '') =>
  `${head}\nexport default async function robots() {\n${body}\n}\n`;

function textOf(source: string, settings?: NextSettings) {
  const read = readNext(source, settings);
  return read.kind === 'read' ? read.text : read;
}

test.each([
  ['const robots = () => (OPEN);\nexport default robots;'],
  ['function robots() { return OPEN }\nexport { robots as default };'],
  ['export const dynamic = "force-static"; type A = {}; interface B {}\nexport default (): A => <A>OPEN'],
  [
    program(
      'const rules = [];\nfor (const [userAgent, allow] of Object.entries({ "*": "/" })) rules.push({ userAgent, allow });\nreturn { rules };',
    ),
  ],
  [
    program(
      'const out = { rules: [] };\n["*"].forEach((name) => out.rules.push(open(name)));\nreturn out;',
      'function open(userAgent, allow = "/") { return { userAgent, allow } }',
    ),
  ],
  [program('await connection(); console.log(OPEN);\nreturn { rules: { allow: [...new Set(["/", "/"])] } };')],
  [program('if (!process.env.SITE) throw new Error("no site");\nreturn OPEN;')],
])('reads %s', (source) => {
  expect(isNextSource(source.replaceAll('OPEN', OPEN))).toBe(true);
  expect(textOf(source.replaceAll('OPEN', OPEN))).toBe('User-Agent: *\nAllow: /\n\n');
});

test('a robots.txt or a web page that mentions such code is not a source', () => {
  expect(isNextSource('# made by robots.ts; export default\nUser-agent: *')).toBe(false);
  expect(isNextSource('<!doctype html><script>\nexport default { rules }</script>')).toBe(false);
});

describe('an address that only the running site knows', () => {
  test.each([
    '`${process.env.SITE}/sitemap.xml`',
    '`${process.env.SITE || "http://localhost:3000"}/sitemap.xml`',
    '`${(process.env.SITE ?? "https://a.test/").replace(/\\/+$/, "")}/sitemap.xml`',
    'site.url + "/sitemap.xml"',
    'absoluteUrl("/sitemap.xml")',
    'new URL("sitemap.xml", await siteUrl()).href',
    'new URL("/sitemap.xml", env.APP_URL).toString()',
    '`https://${(await headers()).get("host")}/sitemap.xml`',
    'site.url ? `${site.url}/sitemap.xml` : undefined',
    'isLive ? "https://a.test/sitemap.xml" : "http://localhost/sitemap.xml"',
  ])('%s', (code) => {
    const source = program(`return { ...${OPEN}, sitemap: ${code} };`);
    expect(textOf(source, { origin: 'https://shop.test' })).toContain(
      '\nSitemap: https://shop.test/sitemap.xml\n',
    );
    expect(textOf(source)).toContain('\n# Sitemap: <unknown site>/sitemap.xml\n');
    expect(lint(parse(textOf(source) as string)).filter(({ severity }) => severity !== 'note')).toEqual([]);
  });

  test('the site says nothing of an address whose path is unknown too', () => {
    const source = program(`return { ...${OPEN}, sitemap: SITEMAP, host: site.url };`);
    expect(textOf(source, { origin: 'https://shop.test' })).toContain(
      'Host: https://shop.test\n# Sitemap: <unknown>\n',
    );
  });
});

describe('a condition that changes the rules', () => {
  test.each([
    ['if (process.env.STAGE !== "live") return CLOSED;', { STAGE: 'live' }, { STAGE: 'test' }],
    [
      'const { STAGE } = process.env; if (STAGE && STAGE !== "live") return CLOSED;',
      { STAGE: '' },
      { STAGE: 'x' },
    ],
    ['switch (env.STAGE) { case "test": case "dev": return CLOSED }', { STAGE: 'live' }, { STAGE: 'dev' }],
    [
      'if (new URL(`https://${process.env.URL}`).host?.includes("staging")) return CLOSED;',
      { URL: 'a.test' },
      { URL: 'staging.a.test' },
    ],
    ['if (/^test\\./.test(process.env.HOST)) return CLOSED;', { HOST: 'a.test' }, { HOST: 'test.a.test' }],
    ['if (NOINDEX) return CLOSED;', { NOINDEX: 'false' }, { NOINDEX: 'true' }],
    ['if (!(site.isLive ?? true)) return CLOSED;', { 'site.isLive': 'true' }, { 'site.isLive': 'false' }],
    ['if ((await mode()) === "hidden") return CLOSED;', { mode: 'open' }, { mode: 'hidden' }],
    ['try { await ping() } catch { return CLOSED }', { 'ping.throws': 'false' }, { 'ping.throws': 'true' }],
  ])('%s', (code, open, closed) => {
    const source = program(`${code.replace('CLOSED', CLOSED)}\nreturn ${OPEN};`);
    const { kind, branches } = readNext(source);
    expect(kind).toBe('question');
    expect(branches[0]!.conditions[0]).toMatchObject({ name: Object.keys(open)[0], line: 3 });
    expect(textOf(source, { env: open })).toContain('Allow: /');
    expect(textOf(source, { env: closed })).toContain('Disallow: /');
    const texts = branches.map((branch) => textOf(source, { choices: choicesOf(branch) }));
    expect(new Set(texts)).toEqual(new Set([textOf(source, { env: open }), textOf(source, { env: closed })]));
  });
});

test.each([
  ['return { rules: { disallow: PRIVATE } };', 'PRIVATE', ''],
  ['return { rules: { disallow: ["/a", ...PRIVATE] } };', 'PRIVATE', ''],
  [
    'return { rules: [...BOTS.map((userAgent) => ({ userAgent }))] };',
    'BOTS.map((userAgent) => ({ userAgent }))',
    '',
  ],
  ['return { rules: { ...shared, allow: "/" } };', '...shared', ''],
  ['return buildRobots();', 'buildRobots()', ''],
  ['const rules = []; addRules(rules); return { rules };', 'addRules(rules)', ''],
  [
    'const rules = []; for (const userAgent of BOTS) rules.push({ userAgent }); return { rules };',
    'BOTS',
    '',
  ],
  ['const disallow = ["/a"]; disallow.pop(); return { rules: { disallow } };', 'disallow.pop()', ''],
  ['return { rules: { disallow: `${process.env.BASE}/a` } };', '`${process.env.BASE}/a`', 'BASE'],
  ['while (true) {}', 'while (true) {}', ''],
])('names what it cannot read in %s', (body, code, needs) => {
  expect(readNext(program(body))).toMatchObject({ kind: 'unreadable', reason: 'code', line: 3, code, needs });
});

test.each([
  'return robots();',
  'const twice = (text) => twice(text + text); return twice("a");',
  'const all = [1]; for (const each of all) all.push(each);',
  'const rules = []; rules.push(rules); return { rules: { allow: rules } };',
  `return { rules: { allow: "${'a'.repeat(60)}!".replace(/(a+)+$/, "") } };`,
  `return { rules: { allow: [${Array.from({ length: 40 }, (_, index) => `flag${index} ? "/a" : "/b"`).join()}] } };`,
])('ends on %s', (body) => {
  expect(readNext(program(body)).kind).not.toBe('read');
});

test('names the line of a syntax error', () => {
  expect(readNext(program('return { rules: ] };'))).toMatchObject({ reason: 'syntax', line: 3 });
});

test('knows the line of the source that each line comes from', () => {
  const source = program(
    "return { rules: {\nuserAgent: '*',\ndisallow: [...PATHS,\n'/b'] } };",
    "const PATHS = ['/a'];",
  );
  expect(readNext(source)).toMatchObject({ sourceLines: [4, 1, 6, 3] });
});
