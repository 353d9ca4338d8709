import { countUrls } from '../site/import/origins.ts';
import { COLUMNS, listColumns } from '../site/sources/columns.ts';
import {
  type PackedSource,
  type Source,
  type SourceSummary,
  summaryOf,
  unpackSource,
} from '../site/sources/source.ts';
import { FormatError } from './formatError.ts';
import { FORMAT_VERSION } from './migrations.ts';
import { withSources, workspaceOf } from './projectFile.ts';
import { readOmitted, writeSettings } from './schema.ts';
import type { Workspace } from './workspace.ts';

const MAX_INFLATED_BYTES = 16_000_000;
/** Firefox refuses a longer address. */
const MAX_FRAGMENT_LENGTH = 1_000_000;
/** What the URL list may add to a link. */
const MAX_LIST_LENGTH = 16_000;
/** A larger list is not worth compressing to find out. */
const MAX_LIST_BYTES = 1_000_000;
/** Deflate unpacks at most a thousandfold, so small pieces keep a bomb from going off in one step. */
const INFLATE_STEP = 2048;
/** Browsers compress on the page's thread, so a large file goes in pieces that do not hold up a key press. */
const DEFLATE_STEP = 65_536;

const encoder = new TextEncoder();

export interface Link {
  /** What follows `#`; null when even the file alone is too large for a link. */
  readonly fragment: string | null;
  /** Those whose URLs are in it. */
  readonly sources: readonly SourceSummary[];
  /** How many URLs were left out: a log's, or to keep the link short. */
  readonly omittedUrls: number;
}

interface LinkOptions {
  /** The workspace's id in this browser, so that here the link opens the work as it is by then. */
  readonly from?: string | undefined;
  readonly withLogs?: boolean;
}

export interface OpenedLink {
  readonly workspace: Workspace;
  readonly omittedUrls: number;
  /** Of the sources in the link or left out of it. */
  readonly sourceIds: readonly string[];
  readonly from: string | undefined;
}

/** A log's URLs are what visitors asked for, with their searches and tokens, and not what the site publishes. */
export function isFromLog({ format, columns }: SourceSummary): boolean {
  return format === 'log' || columns.includes('hits');
}

/** Hands out bytes a step at a time, with a turn for the page between steps if `pauses`. */
function inSteps(
  bytes: Uint8Array<ArrayBuffer>,
  step: number,
  pauses: boolean,
): ReadableStream<BufferSource> {
  let position = 0;
  return new ReadableStream({
    async pull(controller) {
      if (position >= bytes.length) return controller.close();
      if (pauses && position > 0) await new Promise((resolve) => setTimeout(resolve));
      controller.enqueue(bytes.subarray(position, (position += step)));
    },
  });
}

async function compress(json: Uint8Array<ArrayBuffer>): Promise<string> {
  const deflated = new Response(
    inSteps(json, DEFLATE_STEP, true).pipeThrough(new CompressionStream('deflate')),
  );
  const bytes = new Uint8Array(await deflated.arrayBuffer());
  let binary = '';
  for (let from = 0; from < bytes.length; from += 8192)
    binary += String.fromCharCode(...bytes.subarray(from, from + 8192));
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

async function inflate(base64: string): Promise<string> {
  const binary = atob(base64.replaceAll('-', '+').replaceAll('_', '/'));
  const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
  const reader = inSteps(bytes, INFLATE_STEP, false)
    .pipeThrough(new DecompressionStream('deflate'))
    .getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (let step = await reader.read(); !step.done; step = await reader.read()) {
    size += step.value.length;
    if (size > MAX_INFLATED_BYTES) {
      await reader.cancel();
      throw new FormatError('too-large');
    }
    chunks.push(step.value);
  }
  return new Blob(chunks).text();
}

function sourceForLink(source: Source): Source {
  const lists = source.lists.map((list) => {
    const shared = listColumns(list.columns).filter(([name]) => !COLUMNS[name].isPrivate);
    return { ...list, columns: Object.fromEntries(shared) };
  });
  // Skipped lines are text from the user's files, which could be anything.
  const skipped = source.skipped.map((entries) => ({ ...entries, samples: [] }));
  return { ...source, lists, skipped };
}

/** JSON would write a typed array, which a log's requests may be in, as an object. */
const withPlainArrays = (_: string, value: unknown): unknown =>
  ArrayBuffer.isView(value) ? Array.from(value as Uint32Array) : value;

interface Taken {
  readonly sources: readonly SourceSummary[];
  /** Their JSON, as the items of an array. */
  readonly list: string;
}

/** Null when they would make the link too long. */
async function listForLink(packed: readonly PackedSource[]): Promise<Taken | null> {
  if (packed.reduce((bytes, { data }) => bytes + data.size, 0) > MAX_LIST_BYTES) return null;
  const sources = await Promise.all(
    packed.map(async (each) => {
      const source = await unpackSource(each);
      return isFromLog(each.summary) ? (await import('../site/privacy.ts')).sharedSource(source) : source;
    }),
  );
  const list = sources.map((source) => JSON.stringify(sourceForLink(source), withPlainArrays)).join();
  const fits = (await compress(encoder.encode(list))).length <= MAX_LIST_LENGTH;
  return fits ? { sources: sources.map(summaryOf), list } : null;
}

/** If a log does not fit, the other sources may still. */
async function sourcesForLink(sources: readonly PackedSource[]): Promise<Taken> {
  const others = sources.filter(({ summary }) => !isFromLog(summary));
  const taken = await listForLink(sources);
  return taken ?? (others.length < sources.length ? sourcesForLink(others) : { sources: [], list: '' });
}

export async function writeLink(workspace: Workspace, { from, withLogs }: LinkOptions = {}): Promise<Link> {
  const all = workspace.sources.map(({ summary }) => summary);
  const { sources, list } = await sourcesForLink(
    workspace.sources.filter(({ summary }) => withLogs || !isFromLog(summary)),
  );
  const omittedUrls = countUrls(all) - countUrls(sources);
  const omitted =
    sources.length < all.length || omittedUrls > 0
      ? { ids: all.map(({ id }) => id), urls: omittedUrls }
      : undefined;
  const json = encoder.encode(
    withSources({ ...writeSettings(workspace, 'link'), from, omitted }, [list]).join(''),
  );
  if (json.length > MAX_INFLATED_BYTES) return { fragment: null, sources, omittedUrls };
  const data = await compress(json);
  // The length tells a link that was cut off from one that was altered.
  const fragment = `v${FORMAT_VERSION}.${data.length}.${data}`;
  return { fragment: fragment.length > MAX_FRAGMENT_LENGTH ? null : fragment, sources, omittedUrls };
}

/** Throws a `FormatError` that says what is wrong with a link that cannot be opened. */
export async function readLink(fragment: string): Promise<OpenedLink> {
  const [, version, length, rest = ''] = /^v(\d+)(?:\.(\d*)\.?(.*))?$/s.exec(fragment) ?? [];
  if (version === undefined) throw new FormatError('corrupt');
  if (Number(version) > FORMAT_VERSION) throw new FormatError('newer-version');
  if (rest === '' || rest.length < Number(length)) throw new FormatError('cut-off');
  try {
    // Anything after the stated length, such as a sentence's full stop, is not part of the link.
    const data: unknown = JSON.parse(await inflate(rest.slice(0, Number(length))));
    const workspace = workspaceOf(data);
    const omitted = readOmitted(data);
    const sourceIds = omitted?.ids ?? workspace.sources.map(({ summary }) => summary.id);
    const { from } = data as { from?: unknown };
    return {
      workspace,
      omittedUrls: omitted?.urls ?? 0,
      sourceIds,
      from: typeof from === 'string' ? from : undefined,
    };
  } catch (error) {
    throw error instanceof FormatError && error.reason !== 'not-a-project'
      ? error
      : new FormatError('corrupt');
  }
}
