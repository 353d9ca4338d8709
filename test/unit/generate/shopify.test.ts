import fc from 'fast-check';
import { Liquid } from 'liquidjs';
import { expect, test } from 'vitest';
import { compareAll, overallResult } from '../../../src/crawlers/compare.ts';
import { recordChanges } from '../../../src/crawlers/recordChanges.ts';
import { asPlainText, shopifyTemplate } from '../../../src/generate/shopify.ts';
import { parse } from '../../../src/robots/parse.ts';

const SITEMAP = 'Sitemap: https://shop.test/sitemap.xml';
const DEFAULTS = [
  [
    'User-agent: *',
    'Disallow: /admin',
    'Disallow: /cart',
    'Disallow: /policies/',
    'Allow: /cart/help',
    SITEMAP,
  ],
  ['User-agent: adsbot-google', 'Disallow: /checkout', 'Disallow: /cart'],
  ['User-agent: Nutch', 'Disallow: /'],
  ['User-agent: AhrefsBot', 'Crawl-delay: 10', 'Disallow: /admin', SITEMAP],
  ['User-agent: MJ12bot', 'Crawl-delay: 10'],
  ['User-agent: Pinterest', 'Crawl-delay: 1'],
];
const LIVE = `# we use Shopify as our ecommerce platform\n\n${DEFAULTS.map((group) => `${group.join('\n')}\n`).join('\n')}`;

/** Shopify's objects print their whole line, perhaps with a line end of their own. */
function render(liquid: string, groups = DEFAULTS, [before, after] = ['', '']): string {
  const record = (line: string) => {
    const [directive, value] = line.split(': ');
    return { directive, value, toString: () => before + line + after };
  };
  const default_groups = groups.map(([agent, ...lines]) => ({
    user_agent: record(agent!),
    rules: lines.filter((line) => line !== SITEMAP).map(record),
    sitemap: lines.includes(SITEMAP) ? record(SITEMAP) : null,
  }));
  return new Liquid().parseAndRenderSync(liquid, { robots: { default_groups } });
}

function expectSameMeaning(text: string, wanted: string) {
  const [a, b] = [parse(text), parse(wanted)];
  expect([overallResult(compareAll(a, b)), recordChanges(a, b)], `${text}\n---\n${wanted}`).toEqual([
    'same',
    [],
  ]);
}

const newLine = fc.constantFrom(
  'Disallow: /new/',
  'Allow: /cart',
  'Disallow:',
  "Disallow: /it's/{{x}}{%y%}{{{",
  'User-agent: GPTBot',
  '\nUser-agent: CCBot\nUser-agent: Nutch\nDisallow: /ai/\n',
  'Content-Signal: ai-train=no',
  'Sitemap: https://shop.test/news.xml',
);
const edits = fc.array(fc.tuple(fc.nat(), fc.nat(2), fc.array(newLine, { maxLength: 1 })), { maxLength: 4 });

function edited(text: string, changes: [number, number, string[]][]): string {
  const lines = text.split('\n').filter((line) => !line.startsWith('#'));
  const first = lines.findIndex((line) => line.startsWith('User-agent')) + 1;
  for (const [at, count, added] of changes) lines.splice(first + (at % lines.length), count, ...added);
  return lines.join('\n');
}

test('the template prints the draft, and so does the next one, made against what the first printed', () => {
  const breaks = fc.constantFrom<[string, string]>(['', ''], ['', '\n'], ['\n', '']);
  fc.assert(
    fc.property(fc.tuple(edits, edits), breaks, (rounds, ends) => {
      let live = LIVE;
      for (const changes of rounds) {
        const draft = edited(live, changes);
        const { liquid, isProved } = shopifyTemplate(live, draft);
        live = render(liquid, DEFAULTS, ends);
        expectSameMeaning(live, draft);
        expect(isProved).toBe(true);
      }
    }),
  );
});

test('it holds only the changes, so that Shopify’s later rules still arrive', () => {
  const draft = `User-agent: GPTBot\nDisallow: /\n\n${LIVE.replace('/policies/', '/drafts/')}`;
  const { liquid, ...counts } = shopifyTemplate(LIVE, draft);
  expect(counts).toEqual({ added: 3, removed: 1, isProved: true });
  expect(liquid).not.toMatch(/admin|cart|Nutch|shop\.test/);
  const later = DEFAULTS.with(0, [...DEFAULTS[0]!, 'Disallow: /later']);
  expectSameMeaning(render(liquid, later), draft.replace('Disallow: /admin', '$&\nDisallow: /later'));
});

test('a group that the shop added by hand is kept', () => {
  const live = `User-agent: GPTBot\nDisallow: /\n\n${LIVE}`;
  expectSameMeaning(render(shopifyTemplate(live, live).liquid), live);
});

test('a rule that Liquid cannot name is not claimed to be removed', () => {
  expect(shopifyTemplate(LIVE.replace('/admin', `/a'"`), LIVE).isProved).toBe(false);
});

test('plain text is not run as Liquid', () => {
  const text = 'Disallow: /{{id}}{% if %}{{%\n';
  expect(render(asPlainText(text))).toBe(text);
});
