import type { Gap } from '../analysis/gaps.ts';
import { filesMessages } from '../i18n/files/index.ts';
import { describeGap, gapMessages } from '../i18n/gaps/index.ts';
import { describeResponse, liveMessages } from '../i18n/live/index.ts';
import { isNoRobotsTxt } from '../lint/findProblems.ts';
import { robotsUrlOf } from '../live/address.ts';
import { webUrl } from '../live/download.ts';
import { fetchRobots, isPlain, type RobotsResponse } from '../live/robots.ts';
import type { Decoded } from '../robots/decode.ts';
import { isNextSource } from '../robots/nextSource.ts';
import { decodeRobots, MAX_ROBOTS_BYTES, OpenError } from '../robots/open.ts';
import { parse } from '../robots/parse.ts';
import { hasRobotsRecord } from '../robots/recognise.ts';
import { hasScheme } from '../robots/typed/address.ts';
import { type Context, InputError } from './context.ts';
import { displayName, readBlob, statOf } from './files.ts';
import { type PrintedSource, printSource } from './nextInput.ts';

const LOOKS_LIKE_A_HOST = /^(?!.*\.(?:txt|[jt]s|bak|old|new)$)[a-z\d-]+(?:\.[a-z\d-]+)+(?::\d+)?$/i;

export interface RobotsInput extends Decoded {
  readonly name: string;
  /** Null for a local file. */
  readonly response: RobotsResponse | null;
  /** Set when the user gave a Next.js source, whose output `text` then is. */
  readonly printed?: PrintedSource;
}

export function webUrlOf(address: string, { messages }: Context): URL {
  const url = webUrl(address);
  if (!url) throw new InputError(messages.notAWebAddress(address));
  return url;
}

/** Whether a site answered with a web page where its robots.txt should be. */
export function isPage({ response }: RobotsInput): boolean {
  return response?.outcome === 'page';
}

/** Only a 404 or 410 shows that a site has no file. Any other answer may hide one. */
export function gapsOfRobots({ name, text, response }: RobotsInput): Gap[] {
  if (response && response.outcome !== 'not-found') {
    const { outcome, redirects, finalUrl, status } = response;
    // A login page need not be HTML.
    const wasLedAway =
      redirects !== 0 && !/robots/i.test(new URL(finalUrl).pathname) && !hasRobotsRecord(text);
    if (outcome !== 'rules' || wasLedAway) return [{ kind: 'robots-not-seen', name, status }];
  }
  return isNoRobotsTxt(parse(text)) ? [{ kind: 'not-robots-txt', name }] : [];
}

/** For a command whose exit code speaks for the file: crawlers take an unseen one for no rules, which passes too easily. */
export function assertSeen(robots: RobotsInput, context: Context): void {
  const [gap] = gapsOfRobots(robots);
  if (!gap) return;
  const { nothingChecked, needsPassword } = context.messages;
  const hint = [401, 403].includes(robots.response?.status ?? 0) ? ` ${needsPassword}` : '';
  throw new InputError(`${describeGap(gap, context.messagesOf(gapMessages))} ${nothingChecked}${hint}`);
}

export function explain(response: RobotsResponse, { messagesOf }: Context): string {
  return `${response.url}: ${describeResponse(response, messagesOf(liveMessages)).join(' ')}`;
}

/** Says what a user may not know of a file: how its site answered, that it is empty, that it is not UTF-8. */
export function noteRobots({ name, text, encoding, response }: RobotsInput, context: Context): void {
  if (encoding !== 'utf-8') context.terminal.note(`${name}: ${context.messages.notUtf8(encoding)}`);
  if (response && !isPlain(response)) context.terminal.note(explain(response, context));
  else if (text.trim() === '') context.terminal.note(`${name}: ${context.messages.emptyRobots}`);
}

async function fetchRobotsInput(url: URL, context: Context): Promise<RobotsInput> {
  const address = url.pathname === '/' && url.search === '' ? robotsUrlOf(url) : url.href;
  const { robots, response } = await fetchRobots(address, context.network, context.timeout);
  // Only at a site's own /robots.txt does "no file" mean "no rules". Elsewhere the address is just wrong.
  if (response.outcome !== 'rules' && address !== robotsUrlOf(url)) {
    throw new InputError(context.messages.noRobotsAt(address, response.status, robotsUrlOf(url)));
  }
  if (!robots) throw new InputError(explain(response, context));
  return { ...robots, name: address, response };
}

/** A robots.txt from a path, `-` or a URL. `mayAsk` lets a source's branch be chosen later, in the page. */
export async function readRobotsInput(
  argument: string,
  context: Context,
  mayAsk = false,
): Promise<RobotsInput> {
  if (hasScheme(argument)) return fetchRobotsInput(webUrlOf(argument, context), context);
  const name = displayName(argument, context);
  if (LOOKS_LIKE_A_HOST.test(argument) && !(await statOf(argument))) {
    throw new InputError(context.messages.fileOrSite(argument));
  }
  try {
    const blob = await readBlob(argument, MAX_ROBOTS_BYTES, context);
    if (!blob) throw new OpenError('too-large');
    const read = { ...decodeRobots(new Uint8Array(await blob.arrayBuffer())), name, response: null };
    // Any other file is served as it is, so a program in it is a mistake to report.
    return /\.[cm]?[jt]sx?$/i.test(argument) && isNextSource(read.text)
      ? { ...read, encoding: 'utf-8', ...(await printSource(name, read.text, mayAsk, context)) }
      : read;
  } catch (error) {
    if (!(error instanceof OpenError)) throw error;
    throw new InputError(context.messagesOf(filesMessages).badRobots[error.reason](name));
  }
}
