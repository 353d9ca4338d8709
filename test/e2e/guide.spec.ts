import { LESSON_IDS, LESSONS } from '../../src/generate/lessons/lessons.ts';
import { button, expect, expectAccessible, expectText, open, test } from './page.ts';

const TEXT = 'User-agent: *\nDisallow: /mine\n';

test('an example is live, and opens in the editor beside the user’s work', async ({ page }) => {
  await open(page, { text: TEXT });
  await button(page, 'Guide').click();
  const dialog = page.getByRole('dialog', { name: 'Guide' });
  await dialog.getByRole('radio', { name: 'The final slash' }).check();
  const row = dialog.getByRole('row', { name: /\/contenido\/dummy\.html/ });
  await expect(row).toContainText('Blocked');

  const edited = 'User-agent: *\nDisallow: /contenido/dummy/';
  await dialog.getByRole('textbox').fill(edited);
  await expect(row).toContainText('Indexable');
  await expect(dialog.getByRole('status')).toContainText('That’s it.');
  await expectText(page, TEXT);
  await expectAccessible(page);

  await button(dialog, 'Open in the editor').click();
  await expectText(page, edited);
  await page.getByRole('button', { name: /Guide: The final slash/ }).click();
  await page.getByText('Test', { exact: true }).click();
  await expectText(page, TEXT);
});

test.describe('in Spanish on a phone', () => {
  test.use({ locale: 'es-ES', viewport: { width: 360, height: 740 } });

  test('every lesson shows its stated verdicts, and fits the screen', async ({ page }) => {
    await open(page);
    await button(page, 'Menú').click();
    await page.getByRole('menuitem', { name: 'Guía' }).click();
    const dialog = page.getByRole('dialog', { name: 'Guía' });
    const words = { allowed: /Indexable|Permitida/, blocked: /Bloqueada/, elsewhere: /Decide otro archivo/ };
    const expectVerdicts = ({ stated }) =>
      expect(dialog.locator('td')).toHaveText(
        Object.values(stated)
          .flat()
          .map((outcome) => words[outcome]),
      );

    for (const id of LESSON_IDS) {
      await expectVerdicts(LESSONS[id]);
      await button(dialog, 'Ver la solución').click();
      await expectVerdicts(LESSONS[id].solution);
      const [table, box] = [await dialog.getByRole('table').boundingBox(), await dialog.boundingBox()];
      expect(table.x + table.width).toBeLessThan(box.x + box.width);
      if (id === 'groups' || id === 'status') await expectAccessible(page);
      await dialog.getByRole('button', { name: /Siguiente|Terminar/ }).click();
    }
    await expect(dialog).toBeHidden();
  });
});
