import { oncePer } from '../../robots/cached.ts';
import { pageOrAsset } from '../import/fileKinds.ts';
import type { SiteIndex } from '../siteIndex.ts';
import { withoutQuery } from '../tree/node.ts';
import { forEachParameter, keyOf } from './query.ts';

/** Where sites and frameworks keep files, resize images, or answer the scripts of their own pages. */
const FOLDER_OF_ASSETS =
  /\/(?:_next|_nuxt|_astro|_vercel|_ipx|_image|\.netlify|cdn-cgi|wp-content|wp-includes|wp-json|assets|static|images?|imagenes|imgs?|thumb(?:nail)?s?|resize[dr]?|fonts?|css|js|api|ajax|graphql)(?:\/|\.\w+$|$)|(?:thumb|ajax|load-scripts|load-styles|\/load)\.php$|\.json$/i;
/** A broken relative link repeats any folder, and leads to no file. */
const LOOP = /((?:\/[^/]+){1,3})\1\//;
const NAMES_A_FILE = /^[?&](?:url|src|source|href|file|image|img|path|f|u)=/i;
/** A width or height in pixels, or the format to convert to. */
const RESIZES =
  /^[?&](?:[wh]=\d{2,4}|(?:f|fm|format|output|auto)=(?:webp|avif|jpe?g|png|format).*|wc-ajax=.*)$/i;

/** Whether a URL seems to be something that pages need, such as a resized image. A log does not say. */
export function looksLikeAsset(path: string): boolean {
  const page = withoutQuery(path).replace(/;.*/, '');
  let isAsset =
    pageOrAsset(page) === 'asset' || (FOLDER_OF_ASSETS.test(page) && !LOOP.test(page.slice(0, 500)));
  forEachParameter(path, (spelling, value) => {
    isAsset ||=
      RESIZES.test(spelling + value) ||
      (NAMES_A_FILE.test(spelling) && pageOrAsset(keyOf(value)) === 'asset');
  });
  return isAsset;
}

/** By entry: 0 until it is looked at, and then 1 for a page or 2 for an asset. */
const knownAssets = oncePer(({ size }: SiteIndex) => new Uint8Array(size));
export const isAsset = (index: SiteIndex, entry: number): boolean =>
  (knownAssets(index)[entry] ||= index.isAsset(entry) || looksLikeAsset(index.path(entry)) ? 2 : 1) === 2;
export const earns = (index: SiteIndex, entry: number): boolean =>
  index.number('clicks', entry) + index.number('inSitemap', entry) > 0;

/** Whether blocking a URL has a cost: it has clicks, is in a sitemap or is needed by pages. */
export const matters = (index: SiteIndex, entry: number): boolean =>
  earns(index, entry) || isAsset(index, entry);
