import { audiencesOf, type RankedAudience } from '../crawlers/audiences.ts';
import { crawlerFor } from '../crawlers/catalogue.ts';
import { policyFor, ruleSetFor } from '../crawlers/policy.ts';
import { recordChanges } from '../crawlers/recordChanges.ts';
import { type Who, whoIs } from '../crawlers/who.ts';
import { meaningOf } from '../generate/form/meaning.ts';
import { cached } from '../robots/cached.ts';
import { Budget } from '../robots/compare/budget.ts';
import { type OutlineRules, outlineOf } from '../robots/compare/outline.ts';
import type { Extent } from '../robots/compare/territory.ts';
import { readablePath } from '../robots/escapes.ts';
import { groupBy } from '../robots/groupBy.ts';
import { unknownSitemapsIn } from '../robots/nextSource.ts';
import { parse, type RobotsFile } from '../robots/parse.ts';
import type { Pattern } from '../robots/pattern.ts';
import { cutoffOf } from '../robots/size.ts';
import type { Sliced } from '../site/slices.ts';
import { decideAll } from '../site/verdicts/decisions.ts';
import type { Subject } from './subject.ts';

/** The URLs of one rule, or of the two that a parameter takes. */
export interface Place {
  readonly kind: 'pattern' | 'home' | 'page' | 'queries' | 'parameter' | 'endsWith' | 'contains';
  readonly text: string;
  readonly line: number;
}

export interface Places {
  /** A few, the widest first. */
  readonly first: readonly Place[];
  /** Null when there may be more than were found. */
  readonly total: number | null;
}

/** Where an audience that has part of the site may go. */
export interface Border {
  /** Whether all is blocked but the `allows`. */
  readonly isClosed: boolean;
  readonly blocks: Places;
  readonly allows: Places;
}

export interface OverviewRow extends Extent {
  readonly agents: readonly string[];
  readonly lead: string;
  readonly isMain: boolean;
  readonly who: Who;
  readonly border: Border | null;
  /** A path that sets it apart from a row that would read alike: Google's, or one that follows the same groups. */
  readonly contrast: {
    readonly path: string;
    readonly allowed: boolean;
    readonly isByReading: boolean;
  } | null;
}

/** What a file says beside its rules. */
export interface Asides {
  readonly sitemaps: number;
  /** In seconds, for the crawlers that are not known to ignore it. */
  readonly delay: {
    readonly least: number;
    readonly most: number;
    readonly agents: readonly string[];
  } | null;
  readonly signals: readonly string[];
  /** The last line that is read, if the file is too large. */
  readonly cutAt: number | null;
}

export interface FileOverview {
  readonly rows: readonly OverviewRow[];
  readonly asides: Asides;
}

const STEPS = 40_000_000;
const PLACES_KEPT = 12;
const PLAIN_KINDS = ['home', 'page', 'queries', 'endsWith', 'contains'] as const;
const EMPTY = parse('');

/** As its crawler reads it, which on the line where reading stops is less than the file says. */
function spelt({ pieces, anchored }: Pattern): string {
  const text = pieces.map((piece) => piece.replaceAll('*', '%2A')).join('*');
  return anchored ? `${text}$` : text.replace(/\$$/, '%24').replace(/\*+$/, '');
}

/** How far into the site a place lies. What concerns every URL, or the home page, comes before any folder. */
const depthOf = ({ kind, text }: Place): number =>
  kind === 'home' || kind === 'queries' ? 0 : Math.max(1, text.split('/').filter(Boolean).length);

function placesOf({ found, isWhole }: OutlineRules): Places {
  const rules = found.map(({ rule }) => ({ ...meaningOf(spelt(rule.pattern)), rule }));
  const named = (kind: string): Set<string> =>
    new Set(rules.flatMap((each) => (each.kind === kind ? each.subject : [])));
  const [asFirst, asLater] = [named('firstParameter'), named('laterParameter')];
  const places = rules.flatMap(({ kind, subject: text, rule: { line, pattern } }): Place[] => {
    if (kind === 'firstParameter' && asLater.has(text)) return [{ kind: 'parameter', text, line }];
    if (kind === 'laterParameter' && asFirst.has(text)) return [];
    const plain = PLAIN_KINDS.find((known) => known === kind);
    return [
      plain ? { kind: plain, text, line } : { kind: 'pattern', text: readablePath(spelt(pattern)), line },
    ];
  });
  const byDepth = [
    ...groupBy(
      places.sort((a, b) => a.line - b.line),
      depthOf,
    ),
  ].sort(([a], [b]) => a - b);
  return {
    first: byDepth.flatMap(([, level]) => level).slice(0, PLACES_KEPT),
    total: isWhole ? places.length : null,
  };
}

function asidesOf(file: RobotsFile): Asides {
  const fields = ['crawl-delay', 'content-signal', 'content-usage'];
  const cutAt = cutoffOf(file)?.line.number ?? null;
  const sitemaps = file.lines.filter(
    ({ googleField, value, number }) =>
      googleField === 'sitemap' && value !== '' && number < (cutAt ?? Infinity),
  );
  const records = file.lines.some(({ field }) => fields.includes(field ?? ''))
    ? recordChanges(EMPTY, file)
    : [];
  const delays = records
    .filter(({ field }) => field === 'crawl-delay')
    .map(({ added, agents }) => ({
      seconds: added.map(Number).filter((seconds) => seconds > 0 && seconds < Infinity),
      agents: (agents ?? []).filter((agent) => crawlerFor(agent).crawlDelay !== 'no'),
    }))
    .filter(({ seconds, agents }) => seconds.length > 0 && agents.length > 0);
  const seconds = delays.flatMap((delay) => delay.seconds).sort((a, b) => a - b);
  const signals = records.flatMap(({ field, added }) => (field.startsWith('content-') ? added : []));
  return {
    sitemaps: new Set(sitemaps.map(({ value }) => value)).size + unknownSitemapsIn(file.text),
    delay:
      seconds.length > 0
        ? { least: seconds[0]!, most: seconds.at(-1)!, agents: delays.flatMap(({ agents }) => agents) }
        : null,
    signals: [...new Set(signals.flatMap((value) => value.split(',')).map((item) => item.trim()))].filter(
      Boolean,
    ),
    cutAt,
  };
}

/** Those of which nothing could be proved share one row, which claims nothing. */
function withUnknownsJoined(audiences: readonly RankedAudience[]): RankedAudience[] {
  const unknown = audiences.filter(({ access }) => access === 'unknown');
  const agents = unknown.flatMap((audience) => audience.agents);
  return audiences.flatMap((audience) => {
    if (audience === unknown[0]) return { ...audience, agents, isMain: true };
    return audience.access === 'unknown' ? [] : audience;
  });
}

function startsAlike(border: Border | null, other: Border | null | undefined): boolean {
  const start = ({ blocks }: Border): string =>
    JSON.stringify(blocks.first.slice(0, 2).map(({ text }) => text));
  return border !== null && !!other && border.blocks.total !== 0 && start(border) === start(other);
}

/** What the file does: who may crawl what, and what else it says. */
export function* overview({ file, gaps }: Pick<Subject, 'file' | 'gaps'>): Sliced<FileOverview> {
  const audiences = withUnknownsJoined(audiencesOf(file));
  const budget = new Budget(STEPS);
  const firstByToken = new Map<string | null, RankedAudience>();
  const rows: OverviewRow[] = [];
  for (const audience of audiences) {
    yield;
    const { territory, ...row } = audience;
    const steps = budget.half();
    const outline = territory && row.access === 'some' ? outlineOf(territory, steps) : null;
    const border = outline && {
      ...outline,
      blocks: placesOf(outline.blocks),
      allows: placesOf(outline.allows),
    };
    const firstReader = cached(firstByToken, policyFor(file, row.lead).token, () => audience);
    const isByReading = firstReader !== audience;
    const peer = isByReading ? firstReader : startsAlike(border, rows[0]?.border) ? audiences[0] : null;
    const path = outline && peer?.territory ? territory!.pathApart(peer.territory, steps) : null;
    rows.push({
      ...row,
      who: whoIs(file, row.agents, audiences.length === 1),
      border,
      contrast: path === null ? null : { path, allowed: territory!.allows(path, steps), isByReading },
    });
    if (row.access === 'unknown') gaps.push({ kind: 'undecided', agents: row.agents });
  }
  return { rows, asides: asidesOf(file) };
}

export interface BlockedShare {
  readonly blocked: number;
  readonly urls: number;
}

/** By crawler, how many of the site's URLs it may not crawl. Empty while the site has none. */
export function* blockedShares(
  { file, index }: Subject,
  agents: readonly string[],
): Sliced<ReadonlyMap<string, BlockedShare>> {
  const shares = new Map<string, BlockedShare>();
  for (const agent of index.size > 0 ? agents : []) {
    const rules = ruleSetFor(file, agent);
    const counts = (yield* decideAll(index, rules)).ranks.counts();
    const blocked = counts.reduce((sum, count, rank) => sum + (rules.signedLines[rank]! < 0 ? count : 0), 0);
    shares.set(agent, { blocked, urls: index.size });
  }
  return shares;
}
