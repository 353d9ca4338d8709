import { expect, test } from 'vitest';
import { humansText } from '../../../src/generate/humans.ts';

const entry = (...pairs) => pairs.map(([field, value]) => ({ field, value }));
const empty = { team: [], thanks: [], site: [] };

test('writes the sections in order, with a blank line between entries', () => {
  const text = humansText({
    site: [entry(['Last update', '2026/12/01'])],
    thanks: [entry(['Name', 'Los lectores'])],
    team: [
      entry(['Design', 'Equipo de diseño'], ['Contact', 'https://example.com/#team']),
      entry(['Text', 'Redacción']),
    ],
  });
  expect(text).toBe(`/* TEAM */
  Design: Equipo de diseño
  Contact: https://example.com/#team

  Text: Redacción

/* THANKS */
  Name: Los lectores

/* SITE */
  Last update: 2026/12/01
`);
});

test('leaves out what has no value', () => {
  expect(humansText(empty)).toBe('');
  expect(
    humansText({ ...empty, team: [entry(['Name', ' '])], site: [[], entry(['A', ''], ['B', 'b'])] }),
  ).toBe('/* SITE */\n  B: b\n');
});

test('keeps a value that has no field, and does not double a typed colon', () => {
  expect(humansText({ ...empty, thanks: [entry(['', 'Everyone'], ['Name:', 'x'])] })).toBe(
    '/* THANKS */\n  Everyone\n  Name: x\n',
  );
});

test('keeps each field on one line', () => {
  expect(humansText({ ...empty, team: [entry(['A\nB', 'c\r\n/* SITE */\u2028d'])] })).toBe(
    '/* TEAM */\n  A B: c /* SITE */ d\n',
  );
});
