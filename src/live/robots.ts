import { otherFormatIn } from '../lint/problems/not-robots-txt.ts';
import type { Decoded } from '../robots/decode.ts';
import { groupsOf } from '../robots/groups.ts';
import { hasRecord } from '../robots/line.ts';
import { decodeRobots, MAX_ROBOTS_BYTES, OpenError } from '../robots/open.ts';
import { parse } from '../robots/parse.ts';
import { hasRobotsRecord } from '../robots/recognise.ts';
import { type Download, download, type Failure } from './download.ts';
import { type Network } from './network.ts';

export const ROBOTS_TIMEOUT = 15_000;

export type Outcome =
  | 'rules'
  | 'page'
  | 'page-with-rules'
  | 'binary'
  | 'not-found'
  | 'client-error'
  | 'rate-limited'
  | 'server-error'
  | Exclude<Failure, 'other-host'>;

/** How a site answered when it was asked for its robots.txt. */
export interface RobotsResponse extends Omit<Download, 'body' | 'failure'> {
  readonly outcome: Outcome;
}

export interface LiveRobots {
  readonly response: RobotsResponse;
  /** The rules in force: empty when crawlers find none, null when the answer does not tell. */
  readonly robots: Decoded | null;
}

const MEANS_NO_RULES: readonly Outcome[] = [
  'page',
  'not-found',
  'client-error',
  'too-many-redirects',
  'bad-redirect',
];

function outcomeOfText(text: string): Outcome {
  const file = parse(text);
  if (!otherFormatIn(file)?.isWholeFile) return 'rules';
  return groupsOf(file, 'google').some((group) => group.rules.length > 0) ? 'page-with-rules' : 'page';
}

function outcomeOfStatus(status: number): Outcome {
  if (status === 404 || status === 410) return 'not-found';
  if (status === 429) return 'rate-limited';
  if (status >= 500) return 'server-error';
  return status >= 400 ? 'client-error' : 'bad-redirect';
}

/** Takes an answer as crawlers do. Whatever is not a robots.txt is never returned as rules. */
export async function interpret({ body, failure, ...facts }: Download): Promise<LiveRobots> {
  const withoutFile = (outcome: Outcome): LiveRobots => ({
    response: { ...facts, outcome },
    robots: MEANS_NO_RULES.includes(outcome) ? { text: '', encoding: 'utf-8' } : null,
  });
  if (failure) return withoutFile(failure === 'other-host' ? 'bad-redirect' : failure);
  if (facts.status === null) return withoutFile('unreachable');
  if (facts.status >= 300) return withoutFile(outcomeOfStatus(facts.status));
  try {
    const robots = decodeRobots(new Uint8Array((await body?.arrayBuffer()) ?? []));
    const outcome = outcomeOfText(robots.text);
    return outcome === 'rules' ? { response: { ...facts, outcome }, robots } : withoutFile(outcome);
  } catch (error) {
    if (error instanceof OpenError) return withoutFile(error.reason);
    throw error;
  }
}

/** Redirects are followed to any host, as crawlers follow them. */
export async function fetchRobots(
  url: string,
  network: Network,
  milliseconds = ROBOTS_TIMEOUT,
): Promise<LiveRobots> {
  // This request comes first and sets the pace. A busy answer to it is reported, since crawlers get it too.
  const limits = { milliseconds, bytes: MAX_ROBOTS_BYTES };
  const live = await interpret(await download(url, { ...network, pace: undefined }, limits));
  network.pace?.obey(live.robots?.text ?? '');
  return live;
}

/** Whether text that was copied from a tab is a robots.txt, and not the words of an error page. */
export function isRobotsText(text: string): boolean {
  const records = parse(text).lines.filter(hasRecord);
  return (
    outcomeOfText(text) === 'rules' &&
    (records.length === 0 || hasRobotsRecord(text) || records.some((line) => line.field ?? line.googleField))
  );
}

/** Whether the site simply served its file, so that there is nothing to explain. */
export function isPlain({ outcome, redirects, status, contentType }: RobotsResponse): boolean {
  return outcome === 'rules' && redirects === 0 && status === 200 && /^text\/plain|^$/i.test(contentType);
}
