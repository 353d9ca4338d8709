import * as templates from '../templates/platforms.ts';
import type { Template } from '../templates/template.ts';
import type { PlatformId } from './platformIds.ts';

// docs/contributing/platforms.md gives the sources.

export type GeneratorId =
  | 'robotsTs'
  | 'nextSitemap'
  | 'nuxtRobots'
  | 'astroRobots'
  | 'astroEndpoint'
  | 'gatsbyRobots'
  | 'hugoTemplate'
  | 'djangoRobots'
  | 'djangoView';

interface Platform {
  /** How it takes a robots.txt: uploaded to a server, as a project's file, as text in its settings, or not at all. */
  readonly takes: 'upload' | 'file' | 'text' | 'nothing';
  readonly template?: Template;
  /** Where its sitemap is, when that is not `/sitemap.xml`. */
  readonly sitemap?: string;
  /** Text that gives its robots.txt away, in lower case. */
  readonly signs?: readonly string[];
  /** What may write the file in a project, in which case a hand-written one is lost or does harm. */
  readonly generators?: readonly GeneratorId[];
  /** The domains that it gives to sites. */
  readonly domains?: readonly string[];
}

export const PLATFORMS: Readonly<Record<PlatformId, Platform>> = {
  wordpress: {
    takes: 'upload',
    template: templates.wordpress,
    sitemap: '/wp-sitemap.xml',
    signs: ['/wp-admin', '/wp-includes', '/wp-sitemap.xml', 'yoast block'],
    domains: ['wordpress.com'],
  },
  woocommerce: {
    takes: 'upload',
    template: templates.woocommerce,
    sitemap: '/wp-sitemap.xml',
    signs: ['/woocommerce_uploads/', '/wc-logs/'],
  },
  shopify: {
    takes: 'text',
    template: templates.shopify,
    signs: ['we use shopify', '# shopify', '/collections/*sort_by', '/collections/*+*'],
    domains: ['myshopify.com'],
  },
  wix: { takes: 'text', signs: ['seo tools > robots.txt editor'], domains: ['wixsite.com'] },
  squarespace: { takes: 'nothing', signs: ['# squarespace robots txt'], domains: ['squarespace.com'] },
  webflow: { takes: 'text', domains: ['webflow.io'] },
  drupal: { takes: 'upload', template: templates.drupal, signs: ['/node/add/', '/filter/tips'] },
  joomla: { takes: 'upload', template: templates.joomla, signs: ['joomla', 'disallow: /installation/'] },
  magento: {
    takes: 'text',
    template: templates.magento,
    signs: ['/pkginfo/', '/sendfriend/', '/catalogsearch/'],
  },
  prestashop: {
    takes: 'upload',
    template: templates.prestashop,
    signs: ['prestashop', 'controller=my-account'],
  },
  mediawiki: {
    takes: 'upload',
    template: templates.mediawiki,
    sitemap: '/w/rest.php/site/v1/sitemap/0',
    signs: ['/load.php?'],
  },
  nextjs: { takes: 'file', signs: ['/_next/'], generators: ['robotsTs', 'nextSitemap'] },
  nuxt: { takes: 'file', signs: ['/_nuxt/', 'start nuxt-robots'], generators: ['nuxtRobots'] },
  astro: {
    takes: 'file',
    sitemap: '/sitemap-index.xml',
    signs: ['/_astro/'],
    generators: ['astroRobots', 'astroEndpoint'],
  },
  gatsby: {
    takes: 'file',
    sitemap: '/sitemap-index.xml',
    signs: ['/page-data/'],
    generators: ['gatsbyRobots'],
  },
  hugo: { takes: 'file', generators: ['hugoTemplate'] },
  django: { takes: 'file', generators: ['djangoRobots', 'djangoView'] },
  netlify: { takes: 'file', domains: ['netlify.app'] },
  vercel: { takes: 'file', domains: ['vercel.app'] },
  cloudflarePages: { takes: 'file', domains: ['pages.dev'] },
  githubPages: { takes: 'file', domains: ['github.io'] },
  server: { takes: 'upload' },
};

const IDS = Object.keys(PLATFORMS) as PlatformId[];

/**
 * The platform with most signs in a site's robots.txt or, with none, the one whose domain the site is on.
 * Empty when nothing tells.
 */
export function guessPlatform(robotsText: string, hostname: string): PlatformId | '' {
  const text = robotsText.toLowerCase();
  const counts = IDS.map((id) => PLATFORMS[id].signs?.filter((sign) => text.includes(sign)).length ?? 0);
  // A shop's file has all of WordPress's signs too.
  if (counts[IDS.indexOf('woocommerce')]) return 'woocommerce';
  const most = Math.max(...counts);
  const isOnDomain = (id: PlatformId): boolean =>
    PLATFORMS[id].domains?.some((domain) => hostname.endsWith(`.${domain}`)) ?? false;
  return (most > 0 ? IDS[counts.indexOf(most)] : IDS.find(isOnDomain)) ?? '';
}
