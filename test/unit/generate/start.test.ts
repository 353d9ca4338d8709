import { describe, expect, test } from 'vitest';
import { PLATFORM_IDS } from '../../../src/generate/start/platformIds.ts';
import { guessPlatform, PLATFORMS } from '../../../src/generate/start/platforms.ts';
import { starterText } from '../../../src/generate/start/starter.ts';
import { en } from '../../../src/i18n/start/en.ts';
import { es } from '../../../src/i18n/start/es.ts';
import { en as templatesEn } from '../../../src/i18n/templates/en.ts';
import { es as templatesEs } from '../../../src/i18n/templates/es.ts';
import { lint } from '../../../src/lint/lint.ts';
import { parse } from '../../../src/robots/parse.ts';

const ORIGIN = 'https://www.bakery.org';
const starter = (fields) =>
  starterText(
    { origin: ORIGIN, platform: '', sitemap: 'found', ...fields },
    en.starter,
    templatesEn.comments,
  );

describe('a starter file', () => {
  test('for WordPress in a folder names that folder in its rules and its sitemap', () => {
    const text = starter({ platform: 'wordpress', basePath: '/blog/' });
    expect(text).toContain('Disallow: /blog/wp-admin/\nAllow: /blog/wp-admin/admin-ajax.php\n');
    expect(text).toContain(`Sitemap: ${ORIGIN}/blog/wp-sitemap.xml`);
  });

  test('for WordPress has its rules and its own sitemap, and nothing else', () => {
    expect(starter({ platform: 'wordpress' })).toBe(`# robots.txt for www.bakery.org

User-agent: *
# Administration
Disallow: /wp-admin/
Allow: /wp-admin/admin-ajax.php

# The list of your pages
Sitemap: https://www.bakery.org/wp-sitemap.xml
`);
  });

  test('with every question skipped allows everything, and names no site', () => {
    expect(starter({ origin: '' })).toBe('User-agent: *\n# Everything may be crawled\nAllow: /\n');
  });

  test('does not announce a sitemap that is known to be missing', () => {
    const sitemaps = (sitemap) =>
      parse(starter({ sitemap })).lines.filter(({ field }) => field === 'sitemap');
    expect(['found', 'unchecked', 'missing'].map((each) => sitemaps(each).length)).toEqual([1, 1, 0]);
  });

  test.each(['', ...PLATFORM_IDS])('for "%s" has no problem in either language', (platform) => {
    for (const [words, { comments }] of [
      [en, templatesEn],
      [es, templatesEs],
    ]) {
      const text = starterText({ origin: ORIGIN, platform, sitemap: 'unchecked' }, words.starter, comments);
      expect(lint(parse(text))).toEqual([]);
    }
  });
});

describe('the platform is guessed', () => {
  test.each(PLATFORM_IDS.filter((id) => PLATFORMS[id].template))('from the usual rules of %s', (platform) => {
    expect(guessPlatform(starter({ platform }), 'www.bakery.org')).toBe(platform);
  });

  test.each([
    ['# START YOAST BLOCK\nUser-agent: *\nDisallow:', 'a.org', 'wordpress'],
    ['# Auto generated, go to SEO Tools > Robots.txt Editor to change this', 'a.org', 'wix'],
    ['# Squarespace Robots Txt\nUser-agent: *', 'a.org', 'squarespace'],
    ['User-agent: *\nDisallow: /node/add/\nDisallow: /filter/tips\nDisallow: /wp-admin', 'a.org', 'drupal'],
    ['User-agent: *\nAllow: /_next/static/', 'a.vercel.app', 'nextjs'],
    ['', 'a.vercel.app', 'vercel'],
    ['', 'ana.github.io', 'githubPages'],
    ['', 'notgithub.io', ''],
    ['User-agent: *\nDisallow: /admin/', 'a.org', ''],
  ])('from %j on %s', (text, hostname, platform) => {
    expect(guessPlatform(text, hostname)).toBe(platform);
  });
});
