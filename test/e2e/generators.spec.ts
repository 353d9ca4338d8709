import {
  button,
  downloaded,
  editor,
  expect,
  expectAccessible,
  expectText,
  open,
  openFile,
  replaceText,
  test,
} from './page.ts';

const dialog = (page) => page.getByRole('dialog');

const SOURCE = `import type { MetadataRoute } from 'next';

const SECTIONS = ['admin', 'cart'].flatMap((name) => [\`/\${name}/\`, \`/es/\${name}/\`]);

export default function robots(): MetadataRoute.Robots {
  // Previews stay closed.
  if (process.env.VERCEL_ENV !== 'production') return { rules: { userAgent: '*', disallow: '/' } };
  return {
    rules: { userAgent: '*', disallow: [...SECTIONS] },
    sitemap: \`\${process.env.SITE}/sitemap.xml\`,
  };
}
`;
const RULES =
  'User-Agent: *\nDisallow: /admin/\nDisallow: /es/admin/\nDisallow: /cart/\nDisallow: /es/cart/\n';
const PRINTED = `${RULES}\n# Sitemap: <unknown site>/sitemap.xml\n`;

async function choose(page, condition: string) {
  await page.getByRole('radio', { name: condition }).click();
  await button(page, 'Show this branch').click();
}

async function tool(page, name: string) {
  await button(page, 'Tools').click();
  await page.getByRole('menuitem', { name }).click();
}

test('a robots.ts opens on the chosen branch, and comes back with one entry changed', async ({ page }) => {
  await open(page);
  await openFile(page, 'robots.ts', Buffer.from(SOURCE.replaceAll('\n', '\r\n')));
  await expect(button(page, 'Show this branch')).toBeDisabled();
  await expectAccessible(page);
  await choose(page, 'VERCEL_ENV === "production"');
  await expectText(page, PRINTED);

  const draft = PRINTED.replace('/es/cart/\n', '$&Disallow: /drafts/\n');
  await replaceText(page, draft);
  await button(page, 'Other branches').click();
  await choose(page, 'VERCEL_ENV !== "production"');
  await expectText(page, 'User-Agent: *\nDisallow: /\n\n');
  await button(page, 'Undo').click();
  await expectText(page, draft);
  await expect(page.getByText('Saved in this browser', { exact: true })).toBeVisible();
  await page.reload();

  await button(page, 'Download').click();
  await expect(dialog(page)).toContainText('the same as your draft');
  await expectAccessible(page);
  const { name, bytes } = await downloaded(page, () => button(page, 'Download robots.ts').click());
  expect([name, String(bytes)]).toEqual([
    'robots.ts',
    SOURCE.replace('...SECTIONS', "$&, '/drafts/'").replaceAll('\n', '\r\n'),
  ]);

  await replaceText(page, PRINTED.replace('Disallow: /es/cart/\n', ''));
  await button(page, 'Download').click();
  await expect(dialog(page)).toContainText('Remove Disallow: /es/cart/ for *. It comes from line 3.');
  await expect(button(page, 'Download robots.ts')).toBeHidden();
});

test('a pasted source takes its address from the site, and what cannot be read is named', async ({
  page,
}) => {
  const paste = (text: string) =>
    editor(page).evaluate((target, pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', pasted);
      target.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
    }, text);
  await open(page);
  await paste('export default () => ({\n  rules: loadRules(),\n});');
  await expect(page.getByRole('alert')).toContainText(/line 2 gives: loadRules\(\).*built output/);
  await paste(SOURCE);
  await choose(page, 'VERCEL_ENV === "production"');
  await openFile(page, 'urls.txt', Buffer.from('https://shop.test/a\nhttps://shop.test/b\n'));
  await expectText(page, `${RULES}\nSitemap: https://shop.test/sitemap.xml\n`);
});

test('any file can be written as a new robots.ts', async ({ page }) => {
  await open(page, { text: '# Ours\nUser-agent: *\nDisallow: /a\n' });
  await tool(page, 'Write as robots.ts');
  await expect(dialog(page)).toContainText('Next.js prints no comments');
  const { bytes } = await downloaded(page, () => button(page, 'Download robots.ts').click());
  expect(String(bytes)).toContain("{ userAgent: '*', disallow: '/a' }");
});

test('the steps ask what generates the file, and never say to delete it', async ({ page }) => {
  await open(page, { text: 'User-agent: *\nDisallow: /_next/\n' });
  await tool(page, 'How to publish');
  await expect(dialog(page).getByRole('listitem')).toHaveCount(0);
  await page.getByRole('radio', { name: 'next-sitemap' }).click();
  await expect(dialog(page)).toContainText('Each build overwrites public/robots.txt');
  await page.getByRole('radio', { name: 'No, nothing does' }).click();
  await expect(dialog(page)).toContainText('Put robots.txt in the app folder');
  await expect(dialog(page)).not.toContainText('Delete');
});

test('WordPress in a folder is told to upload above it', async ({ page }) => {
  await open(page, {
    text: 'User-agent: *\nDisallow: /blog/wp-admin/\n',
    origin: 'https://a.test',
    basePath: '/blog/',
  });
  await tool(page, 'How to publish');
  await expect(dialog(page)).toContainText('the top folder of a.test, above /blog/');
  await expect(dialog(page)).not.toContainText(/wp-config|Yoast/);
});

test('Shopify gets a template of the changes to its live file', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const live = '# we use Shopify as our ecommerce platform\nUser-agent: *\nDisallow: /admin\n';
  await open(page, { text: `${live}Disallow: /drafts/\n`, baseline: { text: live, lineEnding: 'LF' } });
  await tool(page, 'How to publish');
  await button(page, 'Copy the template').click();
  await expect(button(page, 'Copied')).toBeVisible();
  const liquid = await page.evaluate(() => navigator.clipboard.readText());
  expect(liquid).toMatch(/robots\.default_groups[^]*Disallow: \/drafts\//);
  expect(liquid).not.toContain('/admin');
});
