import { expect, test } from 'vitest';
import { mainColumns, table, tableCsv } from '../../../src/analysis/table.ts';
import { en } from '../../../src/i18n/common/en.ts';
import { parse } from '../../../src/index.ts';
import { finish } from '../../../src/site/slices.ts';
import { pasted, siteOfTexts, VIEWPOINT } from './siteViews.ts';

const ROBOTS = 'User-agent: *\nDisallow: /m\n\nUser-agent: GPTBot\nDisallow: /\n';
const VIEW = { ...VIEWPOINT, agents: ['Googlebot', 'GPTBot'], text: '', from: 0, to: 99 };
const pathsIn = (subject, view) => finish(table(subject, { ...VIEW, ...view })).rows.map(({ path }) => path);

test('URLs stand in the order given, a repeat where it first came', async () => {
  const subject = await pasted(['/z', '/m1', '/a', '/z', '/m0']);
  expect(pathsIn(subject)).toEqual(['/z', '/m1', '/a', '/m0']);
  expect(pathsIn(subject, { text: 'm' })).toEqual(['/m1', '/m0']);
  expect(pathsIn(subject, { from: 1, to: 3 })).toEqual(['/m1', '/a']);
});

test('a second paste comes first, whole, and the earlier one keeps its order', async () => {
  expect(pathsIn(await siteOfTexts(['/z\n/m\n/a', '/y\n/m\n/b']))).toEqual(['/y', '/m', '/b', '/z', '/a']);
});

test('a cell has its answer, its line and whether the draft changed it', async () => {
  const subject = {
    ...(await pasted(['/m', '/a'], ROBOTS)),
    baseline: parse('User-agent: GPTBot\nDisallow: /'),
  };
  expect(Object.fromEntries(finish(table(subject, VIEW)).rows[0].cells)).toEqual({
    Googlebot: { answer: 'blocked', line: 2, isChanged: true },
    GPTBot: { answer: 'blocked', line: 5, isChanged: false },
  });
});

test('the CSV has the table’s shape, and no heading runs as a formula', async () => {
  const view = { ...VIEW, headings: ['URL', 'Googlebot', '=Bot'], answers: en };
  expect(await finish(tableCsv(await pasted(['/z', '/m'], ROBOTS), view)).text()).toBe(
    `"URL","Googlebot","'=Bot"\r\n"/z","Indexable","Blocked"\r\n"/m","Blocked","Blocked"\r\n`,
  );
});

test.each([
  ['', ['Googlebot', 'GPTBot']],
  [`${ROBOTS}\nUser-agent: Baiduspider\nDisallow: /x`, ['Googlebot', 'GPTBot', 'Baiduspider']],
])('the first columns for %j', (text, agents) => {
  expect(mainColumns({ file: parse(text) }).map(({ agent }) => agent)).toEqual(agents);
});
