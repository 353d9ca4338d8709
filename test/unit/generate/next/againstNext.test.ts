import { createRequire } from 'node:module';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { installNext } from '../../../../scripts/install-next.js';
import { compareAll, overallResult } from '../../../../src/crawlers/compare.ts';
import { recordChanges } from '../../../../src/crawlers/recordChanges.ts';
import { readNext } from '../../../../src/generate/next/readNext.ts';
import { newNextSource, writeNext } from '../../../../src/generate/next/writeNext.ts';
import { parse } from '../../../../src/robots/parse.ts';

const { resolveRobots } = createRequire(import.meta.url)(installNext());

/** Runs a program that these tests made, and prints its result with Next.js. */
async function printedByNext(source: string, env: Record<string, string>): Promise<string> {
  const body = source
    .replace(/^import .*|: MetadataRoute.Robots| as const| satisfies Robots/gm, '')
    .replace('export default', 'return');
  // oxlint-disable-next-line typescript/no-implied-eval
  return resolveRobots(await new Function('process', body)({ env })());
}

function expectSameMeaning(text: string, wanted: string) {
  const [a, b] = [parse(text), parse(wanted)];
  expect([overallResult(compareAll(a, b)), recordChanges(a, b)], `${text}\n---\n${wanted}`).toEqual([
    'same',
    [],
  ]);
}

const AGENTS = ['*', 'Googlebot', 'GPTBot', 'CCBot', 'bingbot'];
const PATHS = ['/', '/a', '/a/b/', '/*.pdf$', '', "/it's", '/"q"', '/a\\b', '/${x}`', '/año'];
const some = (values: string[], minLength = 0) =>
  fc.array(fc.constantFrom(...values), { minLength, maxLength: 3 });
const quoted = (value: string) => JSON.stringify(value);
const listOf = (values: string[]) => `[${values.map(quoted).join(', ')}]`;

const literalField = (values: string[], minLength = 0) =>
  fc.oneof(
    fc.constantFrom(...values).map(quoted),
    some(values, minLength).map(listOf),
    some(values, 1).map(
      (all) => `[\n${all.map((each) => `      ${quoted(each)}, // note\n`).join('')}    ] as const`,
    ),
    some(values, 1).map((all) => `[\n      ${all.map(quoted).join(',\n      ')}\n    ]`),
  );
const computedPaths = fc.constantFrom(
  'PRIVATE',
  '[...PRIVATE, "/more"]',
  'PRIVATE.concat("/more")',
  '["en", "es"].flatMap((code) => PRIVATE.map((path) => `/${code}${path}`))',
  'PRIVATE.filter((path) => path !== "/a")',
  'isLive ? "/a" : "/"',
  'undefined',
);
const ruleOf = (paths: fc.Arbitrary<string>) =>
  fc
    .tuple(
      fc.record(
        {
          userAgent: literalField(AGENTS, 1),
          allow: paths,
          disallow: paths,
          crawlDelay: fc.constantFrom('0', '2', '0.5'),
          other: fc.constantFrom(
            '{ "Content-Signal": "ai-train=no" }',
            '{ "Request-rate": ["1/5", 7], x: null }',
          ),
        },
        { requiredKeys: [] },
      ),
      fc.boolean(),
    )
    .map(([fields, isStacked]) => {
      const entries = Object.entries(fields).map(([key, code]) => `${key}: ${code}`);
      return isStacked
        ? `{\n${entries.map((entry) => `    ${entry},\n`).join('')}  }`
        : `{ ${entries.join(', ')} }`;
    });
const anyRule = ruleOf(fc.oneof(literalField(PATHS), computedPaths));
const rulesOf = (rule: fc.Arbitrary<string>, element = rule) =>
  fc.oneof(
    rule,
    fc.array(element, { minLength: 1, maxLength: 4 }).map((all) => `[\n  ${all.join(',\n  ')},\n]`),
  );
const mapped = fc.constantFrom(
  '...BOTS.map((userAgent) => ({ userAgent, disallow: "/" }))',
  '...BOTS.map(function (bot) { return { userAgent: bot, allow: "/", disallow: PRIVATE }; })',
  '...(isLive ? [] : [{ userAgent: "Other", disallow: "/" }])',
);

const programOf = (rules: fc.Arbitrary<string>) =>
  fc
    .record({
      rules,
      paths: some(PATHS),
      bots: some(AGENTS),
      head: fc.constantFrom('function robots(): MetadataRoute.Robots', 'async () =>'),
      addresses: fc.constantFrom(
        '',
        'sitemap: `${base}/sitemap.xml`,',
        'host: base, sitemap: [base + "/a.xml", new URL("/b.xml", base).toString()]',
      ),
    })
    .map(
      (parts) => `import type { MetadataRoute } from "next";
const PRIVATE = ${listOf(parts.paths)} as const;
const BOTS = ${listOf(parts.bots)};
const isLive = process.env.STAGE === "live";
const base = (process.env.SITE ?? "http://localhost:3000").replace(/\\/$/, "");
export default ${parts.head} {
if (process.env.STAGE === "test") return { rules: { userAgent: "*", disallow: "/" } };
return { rules: ${parts.rules},
${parts.addresses} } satisfies Robots;
}`,
    );
const anyProgram = programOf(rulesOf(anyRule, fc.oneof(anyRule, mapped)));
const envFor = (STAGE: string) => ({ STAGE, SITE: 'https://shop.test/' });

const newLine = fc.oneof(
  fc
    .tuple(fc.constantFrom('Allow', 'Disallow'), fc.constantFrom(...PATHS, '/new/'))
    .map((parts) => parts.join(': ')),
  fc.constantFrom(...AGENTS).map((agent) => `User-agent: ${agent}`),
  fc.constantFrom(
    '',
    '\nUser-agent: NewBot\nDisallow: /',
    'Crawl-delay: 9',
    'Content-Signal: search=yes',
    '# A note',
  ),
  fc.constant('Sitemap: https://shop.test/news.xml'),
);
const lineEdits = fc.array(fc.tuple(fc.nat(), fc.nat(1), fc.array(newLine, { maxLength: 1 })), {
  maxLength: 4,
});

/** The first line stays, so that every record has a group. */
function edited(text: string, edits: [number, number, string[]][]): string {
  const lines = text.split('\n');
  for (const [at, count, added] of edits) lines.splice(1 + (at % lines.length), count, ...added);
  return lines.join('\n');
}

test('reading gives the text that Next.js prints', async () => {
  await fc.assert(
    fc.asyncProperty(anyProgram, fc.constantFrom('live', 'test', ''), async (source, stage) => {
      const env = envFor(stage);
      expect(readNext(source, { env })).toMatchObject({
        kind: 'read',
        text: await printedByNext(source, env),
      });
    }),
  );
});

const LIVE = {
  choices: { 'process.env.STAGE === "live"': true },
  env: { SITE: 'https://shop.test/' },
};

async function writeBack(source: string, edits: [number, number, string[]][]) {
  const draft = edited(await printedByNext(source, envFor('live')), edits);
  const written = writeNext(source, LIVE, draft);
  if (written.isProved) expectSameMeaning(await printedByNext(written.source, envFor('live')), draft);
  expect(await printedByNext(written.source, envFor('test'))).toBe('User-Agent: *\nDisallow: /\n\n');
  return written;
}

test('what is written back as proved prints the draft in Next.js, and keeps the test site closed', async () => {
  await fc.assert(
    fc.asyncProperty(anyProgram, lineEdits, async (source, edits) => {
      await writeBack(source, edits);
    }),
  );
});

test('every edit goes into a file of literals', async () => {
  await fc.assert(
    fc.asyncProperty(programOf(rulesOf(ruleOf(literalField(PATHS)))), lineEdits, async (source, edits) => {
      const written = await writeBack(source, edits);
      expect(written, written.source).toMatchObject({ isProved: true, manual: [] });
    }),
  );
});

test('a new robots.ts prints what the file says', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(newLine, { maxLength: 15 }), async (lines) => {
      const draft = ['User-agent: *', ...lines].join('\n');
      const { source, isProved } = newNextSource(draft);
      expect(isProved).toBe(true);
      expectSameMeaning(await printedByNext(source, {}), draft);
    }),
  );
});
