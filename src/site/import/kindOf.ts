import { decode } from '../../robots/decode.ts';

const SNIFFED_BYTES = 65_536;

/** The first element of a sitemap, an index or a feed. */
export const SITEMAP_ROOT = /<([\w-]+:)?(urlset|sitemapindex|rss|feed|RDF)[\s>/]/i;
export const ROBOTS_RECORD = /^[ \t]*(user[- ]?agent[ \t]*:|(dis)?allow[ \t]*:[ \t]*([/*]|$))/im;
const PROJECT = /^\s*\{\s*"format"\s*:\s*"portero"/;
/** A comment, or a record such as `Sitemap:`, whose URL does not make a list. */
const ROBOTS_LINE = /^[ \t]*(#|[a-z-]+[ \t]*:(?!\/\/)).*/gim;
const URL_OR_FILE = /https?:\/\/|(^|[\t,;" ])\.?\/[^\s/*]|^\/$|^(├|└|\|--|`--)|^[\w.-]+\/\S/m;

export type Kind = 'robots' | 'project' | 'urls';

/** Whatever is clearly neither a project nor a list of URLs goes to the editor, which says what is wrong with it. */
function kindOfText(text: string): Kind {
  const head = text.slice(0, SNIFFED_BYTES);
  if (PROJECT.test(head)) return 'project';
  if (ROBOTS_RECORD.test(head)) return 'robots';
  if (SITEMAP_ROOT.test(head) || /^#Fields:/m.test(head)) return 'urls';
  if (/^\s*(<|%PDF|\{\\rtf)|\0/.test(head)) return 'robots';
  return URL_OR_FILE.test(head.replace(ROBOTS_LINE, '')) ? 'urls' : 'robots';
}

export function packingOf(head: Uint8Array): 'gzip' | 'zip' | null {
  if (head[0] === 0x1f && head[1] === 0x8b) return 'gzip';
  return head[0] === 0x50 && head[1] === 0x4b && (head[2] === 3 || head[2] === 5) ? 'zip' : null;
}

/** What a dropped or picked file is, from its first bytes. */
export async function kindOf(blob: Blob): Promise<Kind> {
  const head = new Uint8Array(await blob.slice(0, SNIFFED_BYTES).arrayBuffer());
  return packingOf(head) ? 'urls' : kindOfText(decode(head).text);
}
