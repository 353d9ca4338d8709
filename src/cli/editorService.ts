import { randomBytes, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { basename } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { type Answer, readUpTo, webUrl } from '../live/download.ts';
import { ANSWER_HEADER, type CommandRun, FETCH_PATH, SECRET_HEADER } from '../live/handOver.ts';
import { type Network } from '../live/network.ts';
import { MAX_ROBOTS_BYTES } from '../robots/open.ts';
import { newId } from '../site/sources/source.ts';
import { GivenFile } from './givenFile.ts';

/** All that the command line lets the editor reach. */
export interface Grant {
  readonly path: string | null;
  readonly origins: readonly string[];
  readonly hasCredentials: boolean;
}

/** What the server of `portero open` does for its page: it fetches from one site, and reads and writes one file. */
export class EditorService {
  readonly run: CommandRun;
  readonly #file: GivenFile | null;
  readonly #network: Network;

  constructor({ path, origins, hasCredentials }: Grant, network: Network) {
    const secret = randomBytes(32).toString('hex');
    this.run = { id: newId(), secret, origins, hasCredentials, fileName: path && basename(path) };
    this.#file = path === null ? null : new GivenFile(path);
    this.#network = network;
  }

  /** A refusal is its status alone. A failure also gives the system's word for it, such as `EACCES`. */
  async answer(url: URL, request: IncomingMessage, response: ServerResponse): Promise<void> {
    try {
      if (!this.#isOwnPage(request)) response.statusCode = 403;
      else if (url.pathname === `/${FETCH_PATH}`) await this.#fetch(url, request, response);
      else await this.#readOrWrite(request, response);
      response.end();
    } catch (error) {
      const { code, cause } = error as NodeJS.ErrnoException & { cause?: NodeJS.ErrnoException };
      // An answer that was cut off must not look whole.
      if (response.headersSent) response.destroy();
      else response.writeHead(500).end(code ?? cause?.code ?? '');
    }
  }

  #isOwnPage({ headers }: IncomingMessage): boolean {
    const [given, secret] = [Buffer.from(String(headers[SECRET_HEADER])), Buffer.from(this.run.secret)];
    const isSameOrigin = headers.origin === undefined || headers.origin === `http://${headers.host}`;
    return isSameOrigin && given.length === secret.length && timingSafeEqual(given, secret);
  }

  /** A redirect is passed on and not followed, so its target has to come through here too. */
  async #fetch(url: URL, request: IncomingMessage, response: ServerResponse): Promise<void> {
    const target = webUrl(url.searchParams.get('url') ?? '');
    if (request.method !== 'GET') return void response.writeHead(405, { allow: 'GET' });
    if (!target || !this.run.origins.includes(target.origin)) return void response.writeHead(403);
    const dropped = new AbortController();
    response.on('close', () => dropped.abort());
    const { status, headers, body } = await this.#network.fetch(target.href, {
      redirect: 'manual',
      signal: dropped.signal,
    });
    const names = [...headers.keys()].filter((name) => name !== 'set-cookie');
    const answer: Answer = { status, headers: names.map((name) => [name, headers.get(name) ?? '']) };
    response.writeHead(200, { [ANSWER_HEADER]: encodeURIComponent(JSON.stringify(answer)) }).flushHeaders();
    if (body) await pipeline(body as unknown as AsyncIterable<Uint8Array>, response);
  }

  async #readOrWrite(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!this.#file) return void response.writeHead(404);
    if (request.method === 'GET') {
      const { content, revision } = await this.#file.read();
      if (request.headers['if-none-match'] === revision) response.writeHead(304);
      else response.writeHead(200, { etag: revision }).write(content);
    } else if (request.method === 'PUT') {
      const sent = await readUpTo(Readable.toWeb(request) as ReadableStream<Uint8Array>, MAX_ROBOTS_BYTES);
      if (!sent) return void response.writeHead(413);
      const revision = await this.#file.write(
        Buffer.from(await sent.arrayBuffer()),
        request.headers['if-match'],
      );
      if (revision) response.writeHead(200, { etag: revision });
      else response.writeHead(412);
    } else response.writeHead(405, { allow: 'GET, PUT' });
  }
}
