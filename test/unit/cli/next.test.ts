import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { Command } from '../../support/command.ts';
import { startSite, stopSites } from '../../support/testSite.ts';

const SOURCE = `import type { MetadataRoute } from 'next';

const PRIVATE = ['/admin/', 'cart/'];

export default function robots(): MetadataRoute.Robots {
  if (process.env.VERCEL_ENV !== 'production') return { rules: { userAgent: '*', disallow: '/' } };
  return {
    rules: { userAgent: '*', disallow: [...PRIVATE, '/admin/users/'] },
    sitemap: \`\${process.env.SITE ?? 'http://localhost:3000'}/sitemap.xml\`,
  };
}
`;
const LIVE = ['--env', 'VERCEL_ENV=production'];

const portero = new Command();
beforeAll(async () => {
  await portero.build();
  portero.write({ 'robots.ts': SOURCE, 'empty.txt': '' });
});
afterEach(stopSites);
afterAll(() => portero.remove());

test.each([['check'], ['diff', 'empty.txt'], ['traffic', 'empty.txt']])(
  '%s never guesses a branch, and names what it needs',
  async (command, ...rest) => {
    const { code, stderr } = await portero.run([command, 'robots.ts', ...rest]);
    expect([code, stderr]).toEqual([2, expect.stringMatching(/robots\.ts:6: .* --env VERCEL_ENV=VALUE/)]);
  },
);

test('--env chooses the branch', async () => {
  const check = ['check', 'robots.ts', '/a', '--expect', 'allowed'];
  expect((await portero.run([...check, ...LIVE])).code).toBe(0);
  expect((await portero.run([...check, '--env', 'VERCEL_ENV='])).code).toBe(1);
  expect((await portero.run([...check, '--env', 'VERCEL_ENV'])).code).toBe(2);
});

test('verdicts and problems are at their lines in the source, and an unknown address is no problem', async () => {
  const { stdout } = await portero.run(['check', 'robots.ts', '/admin/users/1', '--json', ...LIVE]);
  expect(JSON.parse(stdout)).toMatchObject({
    results: [{ allowed: false, line: 8 }],
    problems: [
      { id: 'path-not-rooted', line: 3, fix: null },
      { id: 'redundant-rule', line: 8, explanation: expect.stringContaining('Line 3 ') },
    ],
  });
  expect((await portero.run(['check', 'robots.ts', ...LIVE])).stdout).toContain('robots.ts:3: ');
});

test('the address comes from --origin, or from the site that the source is compared with', async () => {
  const { stdout } = await portero.run([
    'diff',
    'empty.txt',
    'robots.ts',
    '--origin',
    'https://shop.test',
    ...LIVE,
  ]);
  expect(stdout).toContain('+ Sitemap: https://shop.test/sitemap.xml');
  const { origin } = await startSite({ '/robots.txt': '' });
  expect((await portero.run(['diff', origin, 'robots.ts', ...LIVE])).stdout).toContain(
    `+ Sitemap: ${origin}/sitemap.xml`,
  );
});

test('what cannot be read is named with its line, and nothing is run', async () => {
  portero.write({ 'robots.js': 'process.exit(7);\nexport default () => ({\n  rules: loadRules(),\n});' });
  const { code, stderr } = await portero.run(['check', 'robots.js']);
  expect([code, stderr]).toEqual([2, expect.stringMatching(/line 3 .*loadRules\(\).*built output/)]);
});
