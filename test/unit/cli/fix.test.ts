import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { Command } from '../../support/command.ts';

const portero = new Command();
beforeAll(() => portero.build());
afterAll(() => portero.remove());

const read = (name, encoding = 'utf8') => readFileSync(join(portero.folder, name), encoding);
const BROKEN =
  '\ufeff# Shop\r\nUser-agent: *\r\nDisallow: cart/ # why\r\nDisallow: shop/\r\nDisallow: /*?a=\r\n';
const MENDED = BROKEN.replace('cart/', '/cart/');

test('it prints the diff and what changes, and writes only when told to', async () => {
  portero.write({ 'robots.txt': BROKEN });
  const { code, stdout } = await portero.run(['fix', 'robots.txt']);
  expect(stdout).toContain(
    '@@ -1,5 +1,5 @@\n # Shop\n User-agent: *\n-Disallow: cart/ # why\n-Disallow: shop/\n+Disallow: /cart/ # why\n',
  );
  expect(stdout).toContain('now blocked  /cart/');
  expect([code, read('robots.txt')]).toEqual([0, BROKEN]);
  await portero.run(['fix', 'robots.txt', '--write']);
  expect(read('robots.txt')).toBe(MENDED.replace('shop/', '/shop/'));
  expect((await portero.run(['fix', 'robots.txt', '--write'])).stdout).toBe('robots.txt: no fix to apply.\n');
});

test('it leaves a fix that loses clicks, says so, and exits 1 while the error remains', async () => {
  portero.write({ 'robots.txt': BROKEN, 'pages.csv': 'Top pages,Clicks\nhttps://shop.test/shop/a,900\n' });
  const { code, stdout } = await portero.run(['fix', 'robots.txt', '--urls', 'pages.csv', '--write']);
  expect([code, read('robots.txt')]).toEqual([1, MENDED]);
  expect(stdout).toMatch(
    /robots.txt:4: error.*\n.*\n.*left out.*\n +1 page with 900 clicks becomes blocked: \/shop\/a\n/,
  );
});

test('--only takes just the named problems, notes too', async () => {
  portero.write({ 'robots.txt': BROKEN });
  const { code } = await portero.run(['fix', 'robots.txt', '--only', 'parameter-position', '--write']);
  expect([code, read('robots.txt')]).toEqual([1, `${BROKEN}Disallow: /*&a=\r\n`]);
});

test.each(['latin1', 'utf16le'])('a file in %s keeps its bytes', async (encoding) => {
  const text = `${encoding === 'latin1' ? '' : '\ufeff'}# Año\nUser-agent: *\nDisallow: cart/\n`;
  portero.write({ 'robots.txt': Buffer.from(text, encoding) });
  await portero.run(['fix', 'robots.txt', '--write']);
  expect(read('robots.txt', encoding)).toBe(text.replace('cart/', '/cart/'));
});

test('a robots.ts gets the fix in its source', async () => {
  const source =
    "export default function robots() {\n  // Ours\n  return { rules: { userAgent: '*', disallow: ['cart/', '/a/'] } };\n}\n";
  portero.write({ 'robots.ts': source });
  const { code } = await portero.run(['fix', 'robots.ts', '--write']);
  expect([code, read('robots.ts')]).toEqual([0, source.replace('cart/', '/cart/')]);
});

test.each([
  [['missing.txt'], 'Cannot read missing.txt'],
  [['page.txt'], 'page.txt'],
  [['-'], '--write needs a file'],
  [['--only', 'nonsense'], '“nonsense” is not the id'],
])('with %j it exits 2 before it writes any file', async (more, cause) => {
  portero.write({ 'robots.txt': BROKEN, 'page.txt': '<!doctype html><html><body>Hello</body></html>' });
  const { code, stderr } = await portero.run(['fix', 'robots.txt', ...more, '--write'], { input: BROKEN });
  expect([code, read('robots.txt')]).toEqual([2, BROKEN]);
  expect(stderr).toContain(cause);
});
