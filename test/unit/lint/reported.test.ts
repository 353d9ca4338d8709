import { expect, test } from 'vitest';
import { tidy } from '../../../src/generate/tidy/tidy.ts';
import { en } from '../../../src/i18n/problems/en.ts';
import { describeProblem } from '../../../src/i18n/problems/index.ts';
import { lint, matcherFor, parse } from '../../../src/index.ts';
import { applyEdits } from '../../../src/robots/edits/textEdit.ts';
import { casePath, readJsonLines } from '../../support/files.ts';
import { star } from './harness.ts';

const cases = readJsonLines(casePath('reported.jsonl'));
const isGrave = ({ severity }) => severity !== 'note';

function expectVerdicts(text: string, agent: string, verdicts: Record<string, boolean>) {
  const verdictOf = matcherFor(parse(text), agent);
  expect(Object.fromEntries(Object.keys(verdicts).map((path) => [path, verdictOf(path).allowed]))).toEqual(
    verdicts,
  );
}

function mend(text: string, options): string {
  const { fix } = lint(parse(text), options).find((problem) => isGrave(problem) && problem.fix) ?? {};
  return fix ? mend(applyEdits(text, fix), options) : text;
}

test.each(cases.filter((row) => row.expect))(
  '$expect.id in $text',
  ({ text, agent = 'Googlebot', after, ...row }) => {
    const found = lint(parse(text), row).find(
      ({ id, line }) => id === row.expect.id && line === row.expect.line,
    );
    expect(found).toBeDefined();
    if (after) expectVerdicts(applyEdits(text, found.fix), agent, after);
  },
);

test.each(cases.filter((row) => row.absent))('no $absent in $text', ({ text, ...row }) => {
  expect(lint(parse(text), row).map(({ id }) => id)).not.toContain(row.absent);
});

test.each(cases.filter((row) => row.mended))(
  'fixes mend $text or leave its problem',
  ({ text, agent = 'Googlebot', ...row }) => {
    const mended = mend(text, row);
    if (mended === text && !row.mostLines) expect(lint(parse(text), row).filter(isGrave)).not.toEqual([]);
    else expectVerdicts(mended, agent, row.mended);
    expect(mended.trimEnd().split('\n').length).toBeLessThanOrEqual(row.mostLines ?? Infinity);
  },
);

test.each([
  star('Disallow: /admin/', 'Disallow: /#/account', 'Disallow: /cart/'),
  star('Disallow: shop/', 'Allow: /shop/sale/'),
  star('Disallow: /a/', 'Allow: a/b/', 'Disallow: /a/b/c/'),
  star('Disallow: /tmp/ (old site)', 'Allow: /tmp/kept/'),
  star('Disallow: /a/', 'User-agnet: GPTBot', 'Disallow: /a/'),
  `Disallow: /shop/\n${star('Disallow: /b/', 'Allow: /shop/sale/')}`,
  'User-agent: a\nDisallow: /#/account\n\nUser-agent: b\nDisallow: /\n',
])('a rule that mending would need is neither reported nor tidied away: %j', (text) => {
  expect(lint(parse(text)).map(({ id }) => id)).not.toContain('redundant-rule');
  expect(tidy(parse(text)).edits).toEqual([]);
});

test('a broken line elsewhere does not hide a redundant rule', () => {
  const text = star('Disallow: /a/', 'Disalow: /b/', 'Disallow: /a/c/');
  expect(lint(parse(text)).at(-1)).toMatchObject({ id: 'redundant-rule', line: 4, data: { byLine: 2 } });
});

test.each([
  ['https://staging.shop.test', true],
  ['https://shop-git-main.vercel.app', true],
  ['https://dev2.shop.co.uk', true],
  ['https://test.co.uk', false],
  ['https://stage-door.com', false],
  ['https://devices.shop.test', false],
])('a sitemap on %s is taken for staging: %s', (host, isReported) => {
  const text = `Sitemap: ${host}/sitemap.xml`;
  expect(lint(parse(text), { origin: 'https://www.shop.test' })).toHaveLength(isReported ? 1 : 0);
  expect([lint(parse(text)), lint(parse(text), { origin: host })]).toEqual([[], []]);
});

test('once the real style sheet is allowed, no made-up one takes its place', () => {
  const file = parse(star('Disallow: /assets/', 'Allow: /assets/site.4f2a.css$'));
  expect(lint(file, { urls: ['/', '/assets/site.4f2a.css'] })).toEqual([]);
  const [guess] = lint(file, { urls: ['/'] });
  expect(describeProblem(guess, en).explanation).toContain('`/assets/style.css` (an example URL)');
});
