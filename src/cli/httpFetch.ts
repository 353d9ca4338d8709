import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { pipeline, type Readable, type Transform } from 'node:stream';
import { createBrotliDecompress, createUnzip } from 'node:zlib';
import { version } from '../../package.json';
import { responseOf } from '../live/download.ts';
import { type Fetch } from '../live/network.ts';

// Node's own `fetch` hides two things that decide a verdict. It takes a gzip stream that is cut off for a whole one.
// And it joins repeated headers with commas, after which `bingbot: nofollow` seems to govern the next `noindex`.

const ROBOTS_HEADER = 'x-robots-tag';
const MAX_HEADER_BYTES = 262_144;
const DEFAULT_HEADERS = { 'user-agent': `Portero/${version}`, accept: '*/*', 'accept-encoding': 'gzip, br' };
const DECODERS: ReadonlyMap<string, () => Transform> = new Map([
  ['gzip', createUnzip],
  ['x-gzip', createUnzip],
  ['deflate', createUnzip],
  ['br', createBrotliDecompress],
]);

/** As `fetch` fails: the system's error is the `cause`. */
function failure(cause: unknown): TypeError {
  return new TypeError('fetch failed', { cause });
}

function ask(url: string, init: RequestInit): Promise<IncomingMessage> {
  const headers = { ...DEFAULT_HEADERS, ...Object.fromEntries(new Headers(init.headers)) };
  const { signal } = init;
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    let answer: IncomingMessage | undefined;
    const client = url.startsWith('https:') ? https : http;
    const request = client.get(url, { headers, maxHeaderSize: MAX_HEADER_BYTES }, (message) =>
      resolve((answer = message)),
    );
    // The `signal` option would end the connection too, which a later request may be using by then.
    const abort = (): void => void (answer ?? request).destroy();
    signal?.addEventListener('abort', abort);
    request.on('close', () => signal?.removeEventListener('abort', abort));
    request.on('error', (error: NodeJS.ErrnoException) => {
      // A server may close an idle connection just as it is used again.
      if (!answer && request.reusedSocket && error.code === 'ECONNRESET') resolve(ask(url, init));
      else reject(failure(error));
    });
  });
}

function bodyOf(message: IncomingMessage): ReadableStream<Uint8Array> {
  const encodings = (message.headers['content-encoding'] ?? '').toLowerCase().split(',', 3);
  const decoded = encodings.reduceRight<Readable>((packed, encoding) => {
    const decoder = DECODERS.get(encoding.trim());
    // An error reaches whoever reads the last stream.
    return decoder ? pipeline(packed, decoder(), () => {}) : packed;
  }, message);
  const chunks: AsyncIterator<Uint8Array, undefined> = decoded[Symbol.asyncIterator]();
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await chunks.next().catch((error: unknown) => Promise.reject(failure(error)));
      if (done) controller.close();
      else controller.enqueue(value);
    },
    cancel: () => void decoded.destroy(),
  });
}

/** One GET, named as the command. It follows no redirect, and gives each `X-Robots-Tag` header a line of its own. */
export const httpFetch: Fetch = async (url, init) => {
  const message = await ask(url, init);
  const status = message.statusCode ?? 0;
  const isEmpty = status === 204 || message.headers['content-length'] === '0';
  if (isEmpty) message.resume();
  const headers = Object.entries(message.headersDistinct).map(
    ([name, values = []]) => [name, values.join(name === ROBOTS_HEADER ? '\n' : ', ')] as const,
  );
  return responseOf(url, { status, headers }, isEmpty ? null : bodyOf(message));
};
