import { expect, test } from 'vitest';
import { parseTargets, targetText } from '../../../../src/generate/removal/target.ts';
import { entriesOf } from '../../../../src/robots/typed/entries.ts';
import { readTargets } from '../../../../src/robots/typed/targets.ts';
import { factsIn, read } from '../../../support/importing.ts';

const SITE = 'https://example.com';
const PATHS = ['/a.pdf', '/notices/12', '/view.php?id=12', '/notices/decision', '/docs/Annual Report.pdf'];
const LAYOUTS = [
  'U\tR',
  'R\tU',
  'U R',
  'R U',
  'U, R',
  'U,R',
  'U;R',
  'R;U',
  'U - R',
  'U | R',
  '"U","R"',
  '3. U  R',
];

test.each(LAYOUTS)(
  'in lines of %j, every door finds the address and keeps the case out of it',
  async (layout) => {
    for (const reference of ['EXP-3', 'EXP-100/2026']) {
      for (const origin of [SITE, '']) {
        const text = PATHS.map((path) => layout.replace('R', reference).replace('U', origin + path)).join(
          '\n',
        );
        const paths = PATHS.map((path) => path.replace(' ', '%20'));

        expect(entriesOf(text)).toMatchObject(PATHS.map((path) => ({ text: origin + path, reference })));
        expect(parseTargets(text).targets.map(({ path }) => path)).toEqual(paths);
        for (const as of ['page', 'prefix', 'rule'])
          expect(readTargets(text, { as }).targets.map(({ path }) => path)).toEqual(paths);
        const { source, pages } = await read(text);
        expect(pages).toEqual(paths.map((path) => origin + path).sort());
        expect(Object.values(factsIn(source, 'reference') ?? {})).toEqual(paths.map(() => reference));
      }
    }
  },
);

test.each([
  [`${SITE}/notices/12 Juan Pérez, urgent`, [`${SITE}/notices/12`], 'Juan Pérez, urgent'],
  ['/notices/decision Juan Pérez', ['/notices/decision'], 'Juan Pérez'],
  ['/notices/12 juan@example.com', ['/notices/12'], 'juan@example.com'],
  ['/a.pdf EXP 100 / 2026', ['/a.pdf'], 'EXP 100 / 2026'],
  ['EXP-3\t/', ['/'], 'EXP-3'],
  ['blog/post\tEXP-100/2026', ['blog/post'], 'EXP-100/2026'],
  ['EXP-3 a.pdf', ['a.pdf'], 'EXP-3'],
  ['My Docs/a.pdf', ['My Docs/a.pdf'], ''],
  ['*.pdf, .doc', ['*.pdf', '.doc'], ''],
  ['<b>oops</b>', ['<b>oops</b>'], ''],
  ['/old -> /new', ['/old', '/new'], ''],
  ['/Annual Report 2026', ['/Annual Report 2026'], ''],
  [`${SITE}/Shared Documents/Forms`, [`${SITE}/Shared Documents/Forms`], ''],
  [`${SITE}/search?q=red shoes`, [`${SITE}/search?q=red shoes`], ''],
  ['/docs/Notice EXP-3.pdf', ['/docs/Notice EXP-3.pdf'], ''],
  ['/find?q=año 2026&in=a', ['/find?q=año 2026&in=a'], ''],
  ['/map/40,3', ['/map/40,3'], ''],
  ['/a.jsp;jsessionid=AB-12', ['/a.jsp;jsessionid=AB-12'], ''],
  ['/view?ids=GAZ-1,GAZ-2', ['/view?ids=GAZ-1,GAZ-2'], ''],
  [`${SITE}/combo/a.js,/b.js`, [`${SITE}/combo/a.js,/b.js`], ''],
])('%j', (line, texts, reference) => {
  expect(entriesOf(line)).toMatchObject(texts.map((text) => ({ text, reference })));
});

test('a typed folder keeps its spaces', () => {
  expect(readTargets('/2026 Reports', { as: 'folder' }).targets[0].path).toBe('/2026%20Reports/');
});

test('a case whose address is missing is refused, and not taken for an identifier or a path', () => {
  const { targets, rejected } = parseTargets('URL\tCase\n/a.pdf\tEXP-30\n\tEXP-31\n\tEXP-100/2026');
  expect(targets.map(targetText)).toEqual(['/a.pdf']);
  expect(rejected.map(({ text }) => text)).toEqual(['URL', 'Case', 'EXP-31', 'EXP-100/2026']);
});

test('a comma in the cases does not make them part of the addresses', async () => {
  const { pages } = await read(`${SITE}/a.pdf EXP-3, urgent\n${SITE}/12 Pérez, Juan`);
  expect(pages).toEqual([`${SITE}/12`, `${SITE}/a.pdf`]);
});
