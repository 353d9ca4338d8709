import { expect, test } from 'vitest';
import { formatsFor } from '../../../src/i18n/format.ts';

test('numbers and plurals follow the language', () => {
  const counts = (language, one, other) =>
    [1, 12_345, 1_000_000].map((value) => formatsFor(language).count(value, one, other));
  expect(counts('en', 'line', 'lines')).toEqual(['1 line', '12,345 lines', '1,000,000 lines']);
  expect(counts('es', 'línea', 'líneas')).toEqual(['1 línea', '12.345 líneas', '1.000.000 líneas']);
  expect(formatsFor('es').bytes(487_339)).toBe('487,3 kB');
});
