import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scaleOf, scrollTopToShow } from '../../../../src/ui/tree/scrollScale.ts';

test('any row of any list can be scrolled wholly into view', () => {
  const sizes = fc.constantFrom(30, 50_000, 1_000_000, 2_000_002);
  fc.assert(
    fc.property(
      sizes,
      fc.nat(),
      fc.nat(),
      fc.integer({ min: 96, max: 1000 }),
      fc.boolean(),
      (size, pick, start, view, last) => {
        const scale = scaleOf(size * 40, view);
        const furthest = scale.height - view;
        const top = (last ? size - 1 : pick % size) * 40;
        const scrollTop = Math.min(furthest, scrollTopToShow(top, top + 40, start % furthest, view, scale));
        const offset = Math.round(scrollTop * scale.ratio);
        expect(scale.height).toBeLessThan(17_000_000);
        expect(offset).toBeLessThanOrEqual(top);
        expect(offset + view).toBeGreaterThanOrEqual(top + 40);
      },
    ),
  );
});
