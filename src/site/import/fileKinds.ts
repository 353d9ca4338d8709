import type { UrlList } from '../sources/source.ts';
import { withoutQuery } from '../tree/node.ts';

const ASSET_ENDING =
  /\.(?:css|[mc]?js|map|wasm|webmanifest|png|jpe?g|gif|webp|avif|svg|ico|bmp|woff2?|[ot]tf|eot|mp[34]|webm|ogg|wav)$/i;
const ASSET_TYPE = /^(?:image|font|audio|video)\b|css|script|font|wasm/i;

/** Styles, scripts, images and fonts are parts of pages. A document, such as a PDF, is a page of its own. */
export function pageOrAsset(url: string, contentType = ''): UrlList['kind'] {
  const isAsset = contentType === '' ? ASSET_ENDING.test(withoutQuery(url)) : ASSET_TYPE.test(contentType);
  return isAsset ? 'asset' : 'page';
}
