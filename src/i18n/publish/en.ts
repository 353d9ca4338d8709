import type { PlatformId } from '../../generate/start/platformIds.ts';
import type { GeneratorId } from '../../generate/start/platforms.ts';
import { formatsFor } from '../format.ts';

const { count } = formatsFor('en');

interface Instructions {
  readonly steps: readonly string[];
  readonly note?: string;
}

interface Generator extends Instructions {
  readonly label: string;
  /** How to tell that a project has it. */
  readonly hint: string;
}

const FILE_MANAGER = 'Open your hosting’s file manager, or connect by FTP.';
const DEPLOY = 'Commit the file and deploy the site.';
const PASTE = 'Replace all of the text there with yours.';

const upload = (folder: string): string[] => [
  FILE_MANAGER,
  `Upload \`robots.txt\` to ${folder}. Replace the old one, if there is one.`,
];

const wordpress: Instructions = {
  steps: upload('the top folder of your site’s address, often named `public_html` or `www`'),
  note: 'The top folder is the one with `wp-admin`, unless WordPress is installed in a subfolder. With the Yoast SEO plugin you can paste the text instead, in Yoast SEO → Tools → File editor. Once a real file exists, WordPress and its plugins no longer add lines of their own.',
};

const staticHost = (setting: string): Instructions['steps'] => [
  'If the site is built with a framework in the list above, choose that instead: it may generate its own file over yours.',
  'Put `robots.txt` in the folder that your project publishes as it is: usually `public` or `static`. With no build step, put it beside `index.html`.',
  `Deploy the site. The file must end up at the top of the ${setting}.`,
];

const inFolder = (folder: string): Instructions => ({
  steps: [`Put \`robots.txt\` in the \`${folder}\` folder.`, DEPLOY],
});

const instructions: Record<PlatformId, Instructions> = {
  wordpress,
  woocommerce: wordpress,
  shopify: {
    steps: [
      'In your Shopify admin, go to Online Store → Themes → … → Edit code.',
      'Under Templates, open `robots.txt.liquid`. If it is not there, add a new template for robots.txt.',
      'Replace all of the text there with the template. Save.',
    ],
    note: 'If the theme’s template has changes that Portero did not write, keep a copy of it. Portero keeps the crawlers that they add, but cannot tell their other rules from Shopify’s, so carry those over by hand.',
  },
  wix: {
    steps: [
      'In your site’s dashboard, go to SEO & GEO → Tools and settings → Robots.txt Editor, and choose View File.',
      `${PASTE} Save.`,
    ],
    note: 'Reset to Default, in the same editor, brings back the file that Wix makes.',
  },
  squarespace: {
    steps: [
      'To refuse AI crawlers, go to Settings → Crawlers, and tick “Block known artificial intelligence crawlers”.',
    ],
    note: 'Squarespace chooses which crawlers that covers, so its file will not be identical to yours.',
  },
  webflow: {
    steps: [
      'Go to Site settings → SEO → Indexing, and find the robots.txt box.',
      PASTE,
      'Save, then publish the site.',
    ],
    note: 'Webflow can add a `Sitemap` line and crawler blocks of its own. Your `webflow.io` address may serve another file, which blocks everything.',
  },
  drupal: {
    steps: upload('the folder that holds `index.php`, often named `web`'),
    note: 'Composer puts Drupal’s own file back at each update. To stop that, add `"[web-root]/robots.txt": false` to `composer.json`, under `extra` → `drupal-scaffold` → `file-mapping`.',
  },
  joomla: {
    steps: upload('your site’s top folder'),
    note: 'If Joomla is in a subfolder, the file still goes at the top, and each path in it must start with that folder.',
  },
  magento: {
    steps: [
      'In the Admin, go to Content → Design → Configuration, edit the Global row, and open Search Engine Robots.',
      'Replace the text in “Edit custom instruction of robots.txt File” with yours. Save.',
    ],
  },
  prestashop: {
    steps: upload('your shop’s top folder'),
    note: 'Generating robots.txt in the back office overwrites yours.',
  },
  mediawiki: { steps: upload('your site’s top folder, above `w`') },
  nextjs: {
    steps: ['Put `robots.txt` in the `app` folder. With no `app` folder, put it in `public`.', DEPLOY],
  },
  nuxt: inFolder('public'),
  astro: inFolder('public'),
  gatsby: inFolder('static'),
  hugo: inFolder('static'),
  django: {
    steps: [
      'Put `robots.txt` in a `templates` folder.',
      'In the project’s `urls.py`, add `path("robots.txt", TemplateView.as_view(template_name="robots.txt", content_type="text/plain"))`.',
      DEPLOY,
    ],
  },
  netlify: { steps: staticHost('publish directory') },
  vercel: { steps: staticHost('output directory') },
  cloudflarePages: {
    steps: staticHost('build output directory'),
    note: 'If Cloudflare manages robots.txt for your domain, it puts its own lines in front of yours.',
  },
  githubPages: {
    steps: [
      'Put `robots.txt` beside your home page, in the branch and folder that Pages publishes.',
      'Commit and push.',
    ],
    note: 'A project site at `name.github.io/project/` cannot have its own robots.txt. Put the file in the repository named `name.github.io`, with `/project` at the start of each path, or give the project a domain of its own.',
  },
  server: {
    steps: upload('the folder of your home page, often named `public_html` or `www`'),
    note: 'If someone else looks after your site, send them the file and ask them to put it there.',
  },
};

const RAW_PATHS = 'It encodes each path again, so write a space for `%20` and `ñ` for `%C3%B1`.';
const KEEP_LOGIC =
  'Keep its conditions and variables: they may close a test site, or give the sitemap’s address.';

const generators: Record<GeneratorId, Generator> = {
  robotsTs: {
    label: 'Next.js itself',
    hint: 'There is an `app/robots.ts` or `robots.js`, perhaps under `src`.',
    steps: [
      'Open that file in Portero, and make your changes there.',
      'Download gives it back, with only those entries changed.',
      DEPLOY,
    ],
    note: 'Do not delete it: it may also be what keeps a test site closed.',
  },
  nextSitemap: {
    label: 'next-sitemap',
    hint: '`next-sitemap.config.js` has `generateRobotsTxt: true`.',
    steps: [
      'In that file, put the rules in `robotsTxtOptions.policies`, with one entry for each crawler. For your exact text, return it from `robotsTxtOptions.transformRobotsTxt`.',
      DEPLOY,
    ],
    note: 'Each build overwrites `public/robots.txt`, so a file put there is lost. Keep the package, since it also writes your sitemaps, and keep any condition that closes a test site.',
  },
  nuxtRobots: {
    label: '@nuxtjs/robots',
    hint: '`nuxt.config.ts` lists that module, or `@nuxtjs/seo`.',
    steps: [
      'Save the file as `public/_robots.txt`, which the module merges with its own rules. Or put the rules in `robots.groups`, in `nuxt.config.ts`.',
      DEPLOY,
    ],
    note: 'Keep the module: it also closes the site outside production. It prints no `Crawl-delay`, repeats paths for each language, and drops every other line if `*` has `Disallow: /`. For your exact text, use its Nitro hook `robots:robots-txt`.',
  },
  astroRobots: {
    label: 'astro-robots-txt',
    hint: '`astro.config.mjs` lists it under `integrations`.',
    steps: [
      `Put the rules in its \`policy\` option. ${RAW_PATHS} For your exact text, return it from its \`transform\` option.`,
      DEPLOY,
    ],
    note: 'It overwrites a `robots.txt` from the `public` folder. Before you remove it, see whether it also adds your `Sitemap` line or closes a test site.',
  },
  astroEndpoint: {
    label: 'An endpoint',
    hint: 'There is a `src/pages/robots.txt.ts` or `.js`.',
    steps: ['Put your rules in the text that it returns.', DEPLOY],
    note: KEEP_LOGIC,
  },
  gatsbyRobots: {
    label: 'gatsby-plugin-robots-txt',
    hint: '`gatsby-config.js` lists it under `plugins`.',
    steps: [
      `Put the rules in its \`policy\` option, or in \`env.production.policy\` if it has \`env\`. ${RAW_PATHS}`,
      DEPLOY,
    ],
    note: 'It writes `public/robots.txt` at each build, in the place of yours. Before you remove it, see whether its `env` keeps previews closed.',
  },
  hugoTemplate: {
    label: 'Hugo itself',
    hint: 'The configuration sets `enableRobotsTXT` to `true`.',
    steps: [
      'Put your rules in the template `layouts/robots.txt`. If only your theme has one, start from a copy of it.',
      DEPLOY,
    ],
    note: 'Keep what stands between `{{` and `}}`: it may close a test site, or give the sitemap’s address. While the setting is on, do not count on a file in `static`.',
  },
  djangoRobots: {
    label: 'django-robots',
    hint: '`INSTALLED_APPS` lists `robots`.',
    steps: [
      'In the Django admin, under Robots, make a Rule for each crawler, with its allowed and disallowed URLs.',
    ],
    note: 'The rules are in the database, so no file changes them. The app also adds the `Sitemap` line, and may give each of your sites its own rules.',
  },
  djangoView: {
    label: 'A view or template',
    hint: '`urls.py` has a path for `robots.txt`.',
    steps: ['Put your rules in the template or the text that this path serves.', DEPLOY],
    note: KEEP_LOGIC,
  },
};

export const en = {
  instructions,
  generators,
  isGenerated: 'Does something generate robots.txt in your project?',
  notGenerated: 'No, nothing does',
  ownSource: (name: string): Instructions => ({
    steps: [`Put it in the place of your project’s \`${name}\`.`, DEPLOY],
  }),
  getSource: (name: string) => `Get ${name}`,
  asSource: 'Write it as robots.ts instead',
  inSubfolder: (host: string, folder: string): Instructions => ({
    steps: upload(`the top folder of ${host}, above \`${folder}\``),
    note: `Crawlers read only ${host}/robots.txt, which speaks for the whole host. If there is one already, add your rules to it. A file in \`${folder}\`, or one saved there by a plugin, is ignored.`,
  }),
  shopify: {
    holds: (added: number, removed: number, against: 'live' | 'opened') =>
      `Shopify takes a template, not the file. This one keeps Shopify’s own rules up to date. It adds ${count(added, 'line', 'lines')} and removes ${count(removed, 'line', 'lines')}, against ${against === 'live' ? 'the live file as Portero last saw it' : 'the file that you opened, which must be the shop’s live one'}.`,
    copy: 'Copy the template',
    show: 'Show the template',
    needsLive:
      'Shopify takes a template of your changes to its own file, so Portero must first see that file.',
    notProved:
      'Portero cannot prove that a template of changes gives your file. Fix the file’s problems and come back. Or paste the whole text in its place, after which Shopify stops updating its own rules for your shop.',
  },
  title: 'Publish your robots.txt',
  downloaded: 'The file is in your downloads. It does nothing until it is on your site.',
  intro: 'The file does nothing until it is on your site.',
  platform: 'Show the steps for',
  takesText: (name: string) => `${name} takes the text, not the file.`,
  takesNothing: (name: string) =>
    `${name} writes robots.txt itself, and you cannot change it or upload yours.`,
  copy: 'Copy the text',
  copied: 'Copied',
  download: 'Download the file',
  keepName: 'If your browser saved it as `robots (1).txt`, rename it to `robots.txt`.',
  check: 'Come back and choose “Compare with live”, to check that it worked.',
  errors: (errors: number) =>
    `The file has ${count(errors, 'error', 'errors')}, which you may want to fix first.`,
  seeProblems: 'See the problems',
  later: 'Later',
};
