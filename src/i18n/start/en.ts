import type { PlatformId } from '../../generate/start/platformIds.ts';
import type { StarterWords } from '../../generate/start/starter.ts';

const platforms: Record<PlatformId, string> = {
  wordpress: 'WordPress',
  woocommerce: 'WooCommerce',
  shopify: 'Shopify',
  wix: 'Wix',
  squarespace: 'Squarespace',
  webflow: 'Webflow',
  drupal: 'Drupal',
  joomla: 'Joomla',
  magento: 'Magento',
  prestashop: 'PrestaShop',
  mediawiki: 'MediaWiki',
  nextjs: 'Next.js',
  nuxt: 'Nuxt',
  astro: 'Astro',
  gatsby: 'Gatsby',
  hugo: 'Hugo',
  django: 'Django',
  netlify: 'Netlify',
  vercel: 'Vercel',
  cloudflarePages: 'Cloudflare Pages',
  githubPages: 'GitHub Pages',
  server: 'Other hosting, or my own server',
};

const starter: StarterWords = {
  heading: (host) => `robots.txt for ${host}`,
  sitemap: {
    found: 'The list of your pages',
    unchecked: 'The list of your pages. Check that this opens',
    missing: 'No sitemap was found. If you add one, remove\n# the # from the next line',
  },
};

export const en = {
  platforms,
  starter,
  title: 'Start your robots.txt',
  intro: 'Skip any question that you are not sure about.',
  address: 'Your site’s address',
  addressHint: 'If it already has a robots.txt, you start from that. Nothing on your site is changed.',
  platform: 'What is it built with?',
  notSure: 'I’m not sure',
  lockedPlatform: (name: string) =>
    `${name} does not let you change robots.txt. You can still see what yours does, and how to refuse AI crawlers there.`,
  training: 'May AI companies train on your pages?',
  stances: {
    allow: { label: 'Yes', hint: 'Nothing is added.' },
    refuse: { label: 'No', hint: 'Asks their training crawlers to stay out. You stay in search results.' },
    later: { label: 'Decide later', hint: 'Leaves things as they are.' },
  },
  start: 'Start',
  back: 'Back',
  looking: (host: string) => `Looking for the robots.txt of ${host}…`,
  skipSitemaps: 'Go on without my pages',

  example: 'The file still holds parts of the example',
  exampleHint: 'These lines were written for a made-up site, and may be wrong for yours.',

  brought: {
    noLiveFile: (host: string) => `${host} serves no rules, so the file here starts empty.`,
    built: (folder: string) => `You are editing a copy of the robots.txt in ${folder}.`,
    liveChanged: (host: string) =>
      `The robots.txt on ${host} has changed since Portero last saw it. The verdicts here still follow your copy.`,
    liveDiffers: (host: string) =>
      `The robots.txt on ${host} is not the one that you started from. The verdicts here follow your copy.`,
    builtDiffers: (folder: string) =>
      `${folder} has another robots.txt. The verdicts here still follow your copy.`,
    use: 'Edit that file instead',
  },

  started: {
    live: (host: string) => `You are editing a copy of the file on ${host}.`,
    none: (host: string) => `${host} has no robots.txt yet, so here is a first one.`,
    unknown: 'Here is a first robots.txt.',
    withoutCloudflare: 'The lines that Cloudflare puts in front of it are left out.',
    guessed: (name: string) => `The site seems to use ${name}.`,
    refused: 'Rules against AI training were added.',
    alreadyRefused: 'It already refuses AI training.',
    notRefused: 'AI training could not be refused for you: AI policy says why.',
    stillRefused: 'It blocks some AI training crawlers: AI policy can let them in.',
  },
};
