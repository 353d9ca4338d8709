import { once } from 'node:events';
import { readdir, readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import {
  COMMAND_META,
  FETCH_PATH,
  FILE_PATH,
  type LiveReport,
  REPORT_PATH,
  WORKSPACE_PATH,
  writeCommandRun,
} from '../live/handOver.ts';
import { writeProject } from '../workspace/projectFile.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { type Context, InputError } from './context.ts';
import { EditorService, type Grant } from './editorService.ts';

/** Fixed, because the browser keeps workspaces per port. It is the number of the robots.txt RFC. */
export const DEFAULT_PORT = 9309;

const LOOPBACK = '127.0.0.1';
const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.webmanifest': 'application/manifest+json',
  '.woff2': 'font/woff2',
};

const HEADERS = {
  'cache-control': 'no-store',
  'cross-origin-resource-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'DENY',
};

/** The app and the workspace, by request path. They are read once, so no request can name a file on disk. */
type Files = Map<string, Buffer>;

export interface HandOver {
  readonly workspace: Workspace;
  readonly report: LiveReport | null;
  readonly grant: Grant;
}

interface Served {
  readonly files: Files;
  readonly service: EditorService | null;
}

async function addFolder(files: Files, folder: string, prefix: string): Promise<void> {
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) await addFolder(files, path, `${prefix}${entry.name}/`);
    else if (entry.isFile()) files.set(prefix + entry.name, await readFile(path));
  }
}

async function toServe(
  { appFolder, messages, network }: Context,
  handOver: HandOver | null,
): Promise<Served> {
  const service = handOver && new EditorService(handOver.grant, network);
  const files: Files = new Map();
  const page = await readFile(join(appFolder, 'index.html'), 'utf8').catch(() => {
    throw new InputError(messages.notBuilt);
  });
  await addFolder(files, appFolder, '/');
  const meta = `<meta name="${COMMAND_META}" content="${service ? writeCommandRun(service.run) : ''}">`;
  files.set('/index.html', Buffer.from(page.replace('</head>', `${meta}</head>`)));
  if (handOver) {
    files.set(`/${WORKSPACE_PATH}`, Buffer.from(await writeProject(handOver.workspace).arrayBuffer()));
    files.set(`/${REPORT_PATH}`, Buffer.from(JSON.stringify(handOver.report)));
  }
  return { files, service };
}

function answer(served: Served | null, request: IncomingMessage, response: ServerResponse): void {
  for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
  const send = (status: number, body: Buffer | string, type = 'text/plain; charset=utf-8'): void => {
    response.writeHead(status, {
      'content-type': type,
      'content-length': Buffer.byteLength(body),
    });
    response.end(body);
  };
  // A site can point its own name at this machine; its pages must not read the workspace.
  if (!LOOPBACK_HOST.test(request.headers.host ?? '')) return send(403, 'Forbidden\n');
  const [requested = ''] = (request.url ?? '').split('?', 1);
  if (served?.service && [`/${FETCH_PATH}`, `/${FILE_PATH}`].includes(requested)) {
    response.setHeader('content-type', 'application/octet-stream');
    return void served.service.answer(new URL(request.url ?? '', `http://${LOOPBACK}`), request, response);
  }
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    response.setHeader('allow', 'GET, HEAD');
    return send(405, 'Method Not Allowed\n');
  }
  if (!served) return send(503, 'Service Unavailable\n');
  const path = requested === '/' ? '/index.html' : requested;
  const file = served.files.get(path);
  return file ? send(200, file, CONTENT_TYPES[extname(path)]) : send(404, 'Not Found\n');
}

async function listen(server: Server, port: number, { messages }: Context): Promise<string> {
  await once(server.listen(port, LOOPBACK), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw new InputError(
      error.code === 'EADDRINUSE' ? messages.portBusy(port) : messages.portRefused(port, error.code ?? ''),
    );
  });
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
}

/** Serves the page until the process ends. The port is taken first, so a busy one is known before a long fetch. */
export async function serve(
  context: Context,
  port: number,
  prepare?: () => Promise<HandOver>,
): Promise<void> {
  let served: Served | null = null;
  const server = createServer((request, response) => answer(served, request, response));
  const address = await listen(server, port, context);
  try {
    served = await toServe(context, (await prepare?.()) ?? null);
    await context.terminal.print([context.messages.serving(address)]);
  } catch (error) {
    server.close();
    server.closeAllConnections();
    throw error;
  }
}
