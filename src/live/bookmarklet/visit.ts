import { unzlibSync } from 'fflate';
import * as v from 'valibot';
import { decodeHtml, type PageReading, readPage } from '../../site/pages/readPage.ts';
import { robotsUrlOf } from '../address.ts';
import { type Download, webUrl } from '../download.ts';

export const RESOURCE_KINDS = ['script', 'style', 'image', 'other'] as const;

export type ResourceKind = (typeof RESOURCE_KINDS)[number];

/** Room for the largest robots.txt and a page's addresses. Anything longer is cut, and so fails to parse. */
const MAX_UNPACKED_BYTES = 32_000_000;

/** What is not a web address, such as a `data:` image, is no request that robots.txt could block. */
const addresses = v.pipe(
  v.array(v.string()),
  v.maxLength(10_000),
  v.transform((list) => [...new Set(list.flatMap((address) => webUrl(address)?.href ?? []))]),
);
const address = v.pipe(
  v.string(),
  v.transform((text) => webUrl(text)?.href),
  v.string(),
);

/** Bookmarks outlive releases, so this shape may grow but never change. */
const VisitSchema = v.object({
  version: v.literal(1),
  page: address,
  links: addresses,
  resources: v.object({ script: addresses, style: addresses, image: addresses, other: addresses }),
  robots: v.object({
    finalUrl: address,
    redirected: v.boolean(),
    status: v.nullable(v.pipe(v.number(), v.integer(), v.minValue(200), v.maxValue(999))),
    contentType: v.pipe(v.string(), v.maxLength(200)),
    /** A character a byte. */
    body: v.string(),
    failure: v.nullable(
      v.picklist(['timeout', 'unreachable', 'too-large', 'browser-forbids', 'browser-lost-redirect']),
    ),
  }),
  /** The page's own answer. Its headers are null where the site forbade asking again. */
  response: v.optional(
    v.object({
      status: v.pipe(v.number(), v.integer(), v.minValue(200), v.maxValue(999)),
      headers: v.nullable(v.record(v.string(), v.string())),
      html: v.string(),
    }),
  ),
});

/** What the bookmarklet sends, as JSON that is deflated and then written in base64. */
export type VisitMessage = v.InferInput<typeof VisitSchema>;

/** What the bookmarklet found on one page. */
export interface Visit {
  readonly page: string;
  readonly links: readonly string[];
  readonly resources: Readonly<Record<ResourceKind, readonly string[]>>;
  readonly robots: Download;
  /** Null from an older bookmark, or for a page too large to send. */
  readonly reading: PageReading | null;
}

function bytesOf(binary: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}

function unpack(base64: string): unknown {
  try {
    const json = unzlibSync(bytesOf(atob(base64)), { out: new Uint8Array(MAX_UNPACKED_BYTES) });
    return JSON.parse(new TextDecoder().decode(json));
  } catch {
    return null;
  }
}

/** Any site can write this data, so none of it is taken on trust. Null when it is not a whole, valid message. */
export function readVisit(base64: string): Visit | null {
  const parsed = v.safeParse(VisitSchema, unpack(base64), { abortEarly: true });
  if (!parsed.success) return null;
  const { page, links, resources, robots, response } = parsed.output;
  const { redirected, body, ...answer } = robots;
  const url = robotsUrlOf(new URL(page));
  const download = {
    ...answer,
    url,
    redirects: redirected ? null : 0,
    body: new Blob([bytesOf(body)]),
    cause: '',
  };
  const headers = new Map(Object.entries(response?.headers ?? {}));
  const reading = response
    ? readPage({
        ...response,
        url: page,
        html: decodeHtml(new TextEncoder().encode(response.html), 'charset=utf-8'),
        headers: { get: (name) => headers.get(name) ?? null },
        headersUnseen: response.headers === null,
      })
    : null;
  return { page, links, resources, robots: download, reading };
}
