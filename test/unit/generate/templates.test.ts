import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CRAWLERS, crawlerFor } from '../../../src/crawlers/catalogue.ts';
import { matcherFor } from '../../../src/crawlers/matcher.ts';
import { policyFor } from '../../../src/crawlers/policy.ts';
import { mergeTemplate } from '../../../src/generate/templates/merge.ts';
import { obstaclesIn } from '../../../src/generate/templates/obstacles.ts';
import { ENGINES } from '../../../src/generate/templates/oneEngine.ts';
import { planTemplate, usualMode } from '../../../src/generate/templates/plan.ts';
import { templateFile } from '../../../src/generate/templates/template.ts';
import { TEMPLATE_IDS, templateFor } from '../../../src/generate/templates/templates.ts';
import { en } from '../../../src/i18n/templates/en.ts';
import { es } from '../../../src/i18n/templates/es.ts';
import { lint } from '../../../src/lint/lint.ts';
import { editedFile } from '../../../src/robots/edits/textEdit.ts';
import { parse } from '../../../src/robots/parse.ts';
import { AGENTS, paths, sloppyRobotsTexts } from '../../support/arbitraries.ts';

const fileOf = (id, engine = 'Google', { comments } = en) => templateFile(templateFor(id, engine), comments);
const allows = (file, agent, path) => matcherFor(file, agent)(path).allowed;

function merge(text, id, engine = 'Google') {
  const file = parse(text);
  return editedFile(file, mergeTemplate(file, templateFor(id, engine), en.comments).edits ?? []);
}

/** For each template: URLs that must stay open, and URLs that it is there to block. */
const EXPECTED = {
  allowAll: [['/', '/a?b'], []],
  blockAll: [[], ['/', '/a?b']],
  oneEngine: [['/', '/a?b'], []],
  gazette: [
    ['/gazette/txt.php?id=GAZ-A-0000-00003', '/gazette/txt.php?id=GAZ-A-0000-000012', '/searching'],
    [
      '/gazette/txt.php?id=GAZ-A-0000-00001',
      '/doc?id=GAZ-A-0000-00001&p=1',
      '/pdf/GAZ-B-0000-00002.pdf',
      '/gazette/xml.php?id=1',
    ],
  ],
  wordpress: [
    ['/hello/', '/wp-admin/admin-ajax.php', '/wp-content/themes/a/style.css'],
    ['/wp-admin/edit.php'],
  ],
  woocommerce: [
    ['/shop/', '/wp-content/uploads/a.jpg'],
    ['/shop/?add-to-cart=1', '/?a=1&add-to-cart=1', '/wp-content/uploads/wc-logs/a.log'],
  ],
  shopify: [
    [
      '/products/cart',
      '/collections/all?page=2',
      '/fr/collections/all',
      '/products/account-book',
      '/fr/products/checkout-counter',
      '/collections/orders-of-merit',
      '/pages/accounting',
      '/fr/blogs/news/accounts-of-2026',
      '/account/login',
    ],
    [
      '/checkouts/1',
      '/collections/all?sort_by=price',
      '/fr/collections/all?sort_by=price',
      '/collections/a/b+c',
      '/collections/a/b%2Bc',
      '/en-ca/collections/a/b%2Bc',
      '/blogs/news/tagged/a+b',
      '/fr/cart/123:1',
      '/fr/account',
      '/123456/orders/abc',
    ],
  ],
  drupal: [
    ['/node/1', '/core/misc/a.js?v=1', '/core/misc/a.js', '/profiles/a/b.svg', '/core/a.avif'],
    ['/core/install.php', '/core/composer.json', '/index.php/user/login', '/es/media/oembed'],
  ],
  joomla: [
    ['/images/a.png', '/media/a.js', '/binder', '/components/com_a/a.css', '/plugins/a/a.js'],
    ['/administrator/', '/tmp/a'],
  ],
  magento: [
    ['/bags.html', '/media/catalog/a.jpg?width=200', '/static/a.css?v=1'],
    ['/bags.html?color=1', '/customer/account/', '/cron.php'],
  ],
  prestashop: [
    ['/3-clothes?page=2', '/3-clothes?faq=1', '/modules/a/b.css', '/modules/a/b.avif', '/js/jquery/a.png'],
    [
      '/3-clothes?q=Color-Red',
      '/3-clothes?page=2&q=Color-Red',
      '/3-clothes?page=2&order=price',
      '/index.php?controller=cart',
      '/modules/a/b.php',
      '/modules/a/composer.json',
    ],
  ],
  mediawiki: [
    [
      '/wiki/Main_Page',
      '/w/load.php?modules=site',
      '/w/rest.php/site/v1/sitemap/0',
      '/w/rest.php/site/v1/sitemap/0/page/1',
      '/w/images/a/ab/A.png',
      '/w/resources/assets/logo.svg',
    ],
    ['/w/index.php?title=A&action=edit', '/w/rest.php/v1/page/A/history'],
  ],
};

describe.each(TEMPLATE_IDS)('%s', (id) => {
  test.each(['Googlebot', 'Googlebot-Image', ...(id === 'oneEngine' ? [] : ['bingbot', 'YandexBot'])])(
    'opens and blocks what it says for %s',
    (agent) => {
      const [open, blocked] = EXPECTED[id];
      expect([...open, ...blocked].filter((path) => allows(fileOf(id), agent, path))).toEqual(open);
    },
  );

  test('has no problem in either language, but for closing the site on purpose', () => {
    const problems = [en, es].flatMap((messages) => lint(fileOf(id, 'Google', messages)));
    expect(problems.filter((problem) => problem.id !== 'blocks-everything')).toEqual([]);
  });

  test('merged into an empty file is the template itself, with nothing in its way', () => {
    expect(merge('', id).text).toBe(fileOf(id).text);
    expect(obstaclesIn(fileOf(id), fileOf(id))).toEqual([]);
  });
});

test('Shopify keeps AdsBot-Google out of the checkout, but not from a landing page', () => {
  const urls = ['/fr/products/checkout-counter', '/collections/all?sort_by=price', '/fr/checkouts/1'];
  expect(urls.map((url) => allows(fileOf('shopify'), 'AdsBot-Google', url))).toEqual([true, true, false]);
});

test.each(Object.keys(ENGINES))('only %s lets in no other search engine that can be named', (engine) => {
  const file = fileOf('oneEngine', engine);
  const admitted = CRAWLERS.filter(
    ({ purpose, hasToken, token }) => purpose === 'search' && hasToken && allows(file, token, '/'),
  );
  expect(new Set(admitted.map(({ operator }) => operator))).toEqual(
    new Set([crawlerFor(ENGINES[engine]).operator]),
  );
  expect(lint(file).filter(({ severity }) => severity === 'error')).toEqual([]);
});

const ADMIN = '# Administration\nDisallow: /wp-admin/\nAllow: /wp-admin/admin-ajax.php';
const GOOGLE = 'User-agent: Googlebot\n# The one search engine that may crawl\nAllow: /';
const RECORDS = 'Crawl-delay: 5\nContent-Signal: ai-train=no';
const OTHERS = '# Every other crawler stays out\nDisallow: /';

test.each([
  [
    'joins the * group',
    'wordpress',
    'User-agent: *\nDisallow: /a # why\n\nUser-agent: B\nDisallow: /',
    `User-agent: *\nDisallow: /a # why\n${ADMIN}\n\nUser-agent: B\nDisallow: /`,
  ],
  [
    'adds only what is missing',
    'wordpress',
    'user-agent: *\ndisallow:/wp-admin/\n',
    'user-agent: *\ndisallow:/wp-admin/\n# Administration\nAllow: /wp-admin/admin-ajax.php\n',
  ],
  [
    'takes the place of an empty rule',
    'wordpress',
    'User-agent: *\nDisallow: # all\n',
    `User-agent: *\n# all\n${ADMIN}\n`,
  ],
  [
    'fills a group with no rules',
    'wordpress',
    'User-agent: *\nCrawl-delay: 5\n\nSitemap: https://a.example/s.xml\n',
    `User-agent: *\nCrawl-delay: 5\n${ADMIN}\n\nSitemap: https://a.example/s.xml\n`,
  ],
  [
    'stays above a last group with no rules',
    'wordpress',
    'User-agent: B\nCrawl-delay: 5',
    `User-agent: *\n${ADMIN}\n\nUser-agent: B\nCrawl-delay: 5`,
  ],
  [
    'gives a new group the rules that its crawler followed',
    'oneEngine',
    'User-agent: *\nDisallow: /a\n',
    `User-agent: *\nDisallow: /a\n${OTHERS}\n\n${GOOGLE}\nDisallow: /a\n\nUser-agent: Applebot\n${OTHERS}\n`,
  ],
  [
    'gives a new group the delay and signals that its crawler followed',
    'oneEngine',
    'User-agent: *\nCrawl-delay: 5\nContent-Signal: ai-train=no\nDisallow: /a\n',
    `User-agent: *\n${RECORDS}\nDisallow: /a\n${OTHERS}\n\n${GOOGLE}\n${RECORDS}\nDisallow: /a\n\nUser-agent: Applebot\n${OTHERS}\n${RECORDS}\n`,
  ],
  [
    'keeps out of a group that it would treat in two ways',
    'oneEngine',
    'User-agent: Googlebot\nUser-agent: *\nDisallow: /a\n',
    `User-agent: Googlebot\nUser-agent: *\nDisallow: /a\n\n${GOOGLE}\n\nUser-agent: *\nUser-agent: Applebot\n${OTHERS}\n`,
  ],
])('a merge %s', (_name, id, before, after) => {
  expect(merge(before, id).text).toBe(after);
});

describe('a merge into any file', () => {
  const merges = fc.tuple(
    sloppyRobotsTexts,
    fc.constantFrom(...TEMPLATE_IDS, 'oneEngine', 'oneEngine'),
    fc.constantFrom('Google', 'Bing', 'Yandex'),
  );

  test('is seldom refused, and only where a line is misspelt', () => {
    const results = fc
      .sample(merges, 200)
      .map(([text, ...template]) => mergeTemplate(parse(text), templateFor(...template), en.comments));
    const refused = results.filter(({ ok }) => !ok);
    expect(refused.filter(({ refusal }) => refusal.line === null)).toEqual([]);
    expect(refused.length).toBeLessThan(10);
  });

  test('changes nothing the second time', () => {
    fc.assert(
      fc.property(merges, ([text, ...template]) => {
        const once = merge(text, ...template).text;
        expect(merge(once, ...template).text).toBe(once);
      }),
    );
  });

  test('keeps every comment and every line with a value, in order', () => {
    const kept = (file) =>
      file.lines
        .flatMap((line) => [line.value && `${line.name} ${line.value}`, line.text.slice(line.commentAt)])
        .filter(Boolean);
    fc.assert(
      fc.property(merges, ([text, ...template]) => {
        const rest = kept(parse(text));
        for (const item of kept(merge(text, ...template))) if (item === rest[0]) rest.shift();
        expect(rest).toEqual([]);
      }),
    );
  });

  test('changes a verdict only to the one that the template gives', () => {
    fc.assert(
      fc.property(merges, fc.array(paths, { minLength: 5 }), ([text, ...template], samples) => {
        const [before, after, alone] = [parse(text), merge(text, ...template), fileOf(...template)];
        for (const agent of [...AGENTS, 'Applebot', 'YandexBot', 'Other']) {
          for (const path of samples.filter(
            (each) => allows(before, agent, each) !== allows(after, agent, each),
          )) {
            const wanted = matcherFor(alone, agent)(path);
            expect([agent, path, wanted.allowed, wanted.line !== null]).toEqual([
              agent,
              path,
              allows(after, agent, path),
              true,
            ]);
          }
        }
      }),
    );
  });

  test('takes effect on the home page, or says what stops it', () => {
    fc.assert(
      fc.property(sloppyRobotsTexts, fc.constantFrom(...AGENTS), (text, agent) => {
        const merged = merge(text, 'blockAll');
        if (merged.text === text || !allows(merged, agent, '/')) return;
        const { token } = policyFor(merged, agent);
        const obstacles = obstaclesIn(merged, fileOf('blockAll'));
        expect(obstacles.some(({ kind, agents }) => kind === 'rule' || agents.includes(token))).toBe(true);
      }),
    );
  });
});

test.each([
  [
    'a crawler with its own group',
    'wordpress',
    'User-agent: Googlebot\nDisallow: /a',
    [{ kind: 'own-group', agents: ['Googlebot'] }],
  ],
  ['no crawler that is blocked anyway', 'wordpress', 'User-agent: GPTBot\nDisallow: /', []],
  [
    'a part of the chosen engine that stays blocked',
    'oneEngine',
    'User-agent: Googlebot-Image\nDisallow: /',
    [{ kind: 'own-group', agents: ['Googlebot-Image'] }],
  ],
  [
    'a longer rule',
    'blockAll',
    'User-agent: *\nAllow: /public/',
    [{ kind: 'rule', record: 'Allow: /public/', agent: '*', allowed: true }],
  ],
  [
    'an empty rule, to Yandex',
    'blockAll',
    'User-agent: *\nDisallow:\nDisallow: /a',
    [{ kind: 'rule', record: 'Disallow:', agent: 'YandexBot', allowed: true }],
  ],
  ['the size limit', 'blockAll', `# ${'a'.repeat(512_000)}`, [{ kind: 'too-large' }]],
])('obstacles: %s', (_name, id, text, obstacles) => {
  expect(obstaclesIn(merge(text, id), fileOf(id))).toEqual(obstacles);
});

test('by default "block all" closes an open site, and keeps its sitemaps', () => {
  const file = parse('Sitemap: https://example.com/s.xml\nUser-agent: *\nAllow: /\n');
  const plan = (from) =>
    planTemplate(from, templateFor('blockAll', 'Google'), usualMode('blockAll'), en.comments);
  const after = editedFile(file, plan(file).edits);
  expect(allows(after, 'Googlebot', '/a')).toBe(false);
  expect(after.text).toContain('\n\nSitemap: https://example.com/s.xml\n');
  expect(plan(after).edits).toEqual([]);
});
