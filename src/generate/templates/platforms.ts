import { type Section, section, type Template } from './template.ts';

// Each follows the defaults that its platform ships or recommends.

const forAll = (...sections: Section[]): Template => [{ agents: ['*'], sections }];

const folders = (names: string, parent = ''): string[] =>
  names.split(' ').map((name) => `${parent}/${name}/`);

/** A query parameter, whether it comes first or later. */
const parameters = (names: string): string[] =>
  names.split(' ').flatMap((name) => [`/*?${name}=`, `/*&${name}=`]);

/** Styles, scripts and images, which search engines need to draw a page. */
const assetsIn = (parents: readonly string[]): string[] =>
  parents.flatMap((parent) =>
    ['css', 'js', 'gif', 'jpg', 'jpeg', 'png', 'svg', 'webp'].map((type) => `${parent}*.${type}`),
  );

const wordpressAdmin = section('admin', ['/wp-admin/'], ['/wp-admin/admin-ajax.php']);

export const wordpress = forAll(wordpressAdmin);

export const woocommerce = forAll(
  wordpressAdmin,
  section(
    'shopFiles',
    folders('wc-logs woocommerce_transient_files woocommerce_uploads', '/wp-content/uploads'),
  ),
  section('cart', parameters('add-to-cart')),
);

const shopifyCart = ['/cart/', '/cart.js', '/checkout', '/checkouts/', '/orders'];

export const shopify: Template = [
  ...forAll(
    section('admin', ['/admin']),
    section('cart', shopifyCart),
    section('accounts', ['/account']),
    section('internals', ['/services', '/sf_', '/recommendations/products']),
    section('filters', ['/collections/*sort_by', '/collections/*+', '/collections/*filter*&*filter']),
  ),
  { agents: ['AdsBot-Google'], sections: [section('ads', shopifyCart)] },
];

/** Drupal answers each route with and without its script's name. */
const routes = (...paths: string[]): string[] => [...paths, ...paths.map((path) => `/index.php${path}`)];

export const drupal = forAll(
  section('internals', [
    ...folders('core profiles'),
    '/README.md',
    ...routes('/media/oembed', '/*/media/oembed'),
  ]),
  section('assets', [], assetsIn(folders('core profiles'))),
  section('admin', routes('/admin/', '/node/add/', '/comment/reply/', '/filter/tips')),
  section('accounts', routes('/user/register', '/user/password', '/user/login', '/user/logout')),
  section('search', routes('/search/', '/search?')),
);

export const joomla = forAll(
  section('admin', folders('administrator')),
  section(
    'internals',
    folders(
      'api bin cache cli components includes installation language layouts libraries logs modules plugins tmp',
    ),
  ),
);

export const magento = forAll(
  section('internals', [...folders('app lib pkginfo report var index.php catalog'), '/*.php$']),
  section('cart', folders('checkout')),
  section('accounts', [...folders('customer sendfriend review'), '/*SID=']),
  section('filters', ['/*?']),
);

const controllers = (names: string): string[] => names.split(' ').map((name) => `/*controller=${name}`);

export const prestashop = forAll(
  section('filters', parameters('order tag id_currency back n')),
  section('search', [...parameters('search_query'), ...controllers('search')]),
  section('cart', controllers('cart order')),
  section('accounts', controllers('authentication my-account address history identity password')),
  section('internals', [
    ...folders('app cache classes config controllers download js localization log mails'),
    ...folders('modules override pdf src tools translations upload var vendor webservice'),
  ]),
  section('assets', [], [...assetsIn(folders('modules')), '/js/*.js', '/js/*.css']),
);

export const mediawiki = forAll(section('wikiActions', ['/w/']), section('assets', [], ['/w/load.php?']));
