/** What a site may be built with or hosted on, in the order of the menus. Workspaces store these ids. */
export const PLATFORM_IDS = [
  'wordpress',
  'woocommerce',
  'shopify',
  'wix',
  'squarespace',
  'webflow',
  'drupal',
  'joomla',
  'magento',
  'prestashop',
  'mediawiki',
  'nextjs',
  'nuxt',
  'astro',
  'gatsby',
  'hugo',
  'django',
  'netlify',
  'vercel',
  'cloudflarePages',
  'githubPages',
  'server',
] as const;

export type PlatformId = (typeof PLATFORM_IDS)[number];
