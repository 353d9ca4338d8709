import type { Asides, Border, OverviewRow, Place, Places } from '../../analysis/overview.ts';
import type { Standing } from '../../crawlers/standing.ts';
import { isMost, type Share, type Who } from '../../crawlers/who.ts';
import { readablePath } from '../../robots/escapes.ts';
import { groupBy } from '../../robots/groupBy.ts';
import { Catalogue } from '../catalogue.ts';
import { en } from './en.ts';

export const overviewMessages = new Catalogue('overview', en);

type Messages = typeof en;

/** How many letters a list of places may take: in the editor, and where there is a whole page. */
export const ROOM = { brief: 64, full: 240 } as const;
/** Even the shortest place takes some reading. */
const LEAST_ROOM = 16;
const LONGEST_CODE = 44;
const MOST_SIGNALS = 4;

const cut = (text: string): string =>
  text.length > LONGEST_CODE ? `${text.slice(0, LONGEST_CODE - 17)}…${text.slice(-16)}` : text;
const code = (text: string): string => `\`${cut(text).replaceAll('`', '%60')}\``;
const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
const isAll = ({ count, of }: Share): boolean => count === of;

/** Plain text, in which a backtick means nothing. */
export function describeWho(
  { kind, engines, aiSearch, training, names, more, purpose }: Who,
  m: Messages,
): string {
  if (kind === 'all') return m.all;
  const shares = [
    { name: m.aiSearch, share: aiSearch },
    { name: m.training, share: training },
  ];
  if (kind === 'rest') {
    const ai = shares.flatMap(({ name, share }) => {
      if (isMost(share)) return isAll(share) ? name : m.most(name);
      return share === training && share.count > 0 ? m.some(name) : [];
    });
    return capitalised(m.list([...engines, ...(isAll(aiSearch) && isAll(training) ? [m.ai] : ai), m.rest]));
  }
  const ai = shares.flatMap(({ name, share }) =>
    isMost(share) ? (isAll(share) ? name : m.share(name, share)) : [],
  );
  const named = [...engines, ...ai.map((name, at) => (at + engines.length === 0 ? capitalised(name) : name))];
  const all = m.list([...named, ...names.map(cut), ...(more > 0 ? [m.more(more)] : [])]);
  const label = kind === 'unreached' ? m.unreached : purpose && m.purposes[purpose];
  return label ? `${label}: ${all}` : all;
}

/** Places of these kinds share their words: "URLs with sort or price". */
const JOINED: readonly Place['kind'][] = ['parameter', 'endsWith', 'contains'];

function phrases(places: readonly Place[], m: Messages): string[] {
  const byPhrase = groupBy(places, (place) => (JOINED.includes(place.kind) ? place.kind : place));
  return [...byPhrase.values()].map((alike) =>
    m.places[alike[0].kind](m.either(alike.map(({ text }) => code(text)))),
  );
}

/** The widest places that fit, in the order of the file. */
function listed({ first, total }: Places, room: number, m: Messages): string {
  const fits = (count: number): boolean =>
    count * LEAST_ROOM <= room && phrases(first.slice(0, count), m).join().length <= room;
  const fitting = Math.max(1, first.findLastIndex((_, at) => fits(at + 1)) + 1);
  // "And more" must be true, and "and 1 more" saves nothing.
  const count =
    total === null ? Math.min(fitting, first.length - 1) : fitting + Number(total === fitting + 1);
  // After "URLs containing", a bare path would seem to be more of the same.
  const isWorded = ({ kind }: Place): number => Number(kind !== 'pattern');
  const shown = first.slice(0, count).sort((a, b) => isWorded(a) - isWorded(b) || a.line - b.line);
  const more = total && total - shown.length;
  return m.list([...phrases(shown, m), ...(more === 0 ? [] : [m.more(more)])]);
}

function describeBorder({ isClosed, blocks, allows }: Border, room: number, m: Messages): string[] {
  if (isClosed) {
    const inner = blocks.total === 0 ? [] : [m.stillKeptOut(listed(blocks, room / 2, m))];
    return [m.only(listed(allows, room, m)), ...inner];
  }
  const exceptions =
    allows.total === 0 ? [] : [m.exceptions(listed(allows, room / 2, m), allows.total === 1)];
  return [m.keptOut(listed(blocks, room, m)), ...exceptions];
}

const canBeListed = ({ first, total }: Places): boolean => total !== null || first.length > 1;

/** What an audience may do. Code stands between backticks. */
export function describeAccess(row: OverviewRow, room: number, m: Messages): string {
  const { access, border, contrast, who, open, blocked } = row;
  if (access === 'everything') return m.anywhere;
  if (access === 'unknown') return m.unknown;
  if (access === 'nothing') {
    const { count, of } = who.training;
    if (count === 0 || count === of) return m.shutOut;
    const isByPurpose = isMost(who.training) || who.purpose === 'ai-training';
    return `${m.shutOut} ${isByPurpose ? m.trainersLeft(of - count) : m.trainersAmong(count, of)}`;
  }
  const sentences =
    border && canBeListed(border.blocks) && canBeListed(border.allows)
      ? describeBorder(border, room, m)
      : [m.unlisted(code(open ?? ''), code(blocked ?? ''))];
  if (contrast) {
    const tell = contrast.isByReading ? m.otherReading : m.unlikeGoogle;
    sentences.push(tell(code(readablePath(contrast.path)), contrast.allowed));
  }
  return sentences.join(' ');
}

/** Code stands between backticks. */
export function describeAsides({ sitemaps, delay, signals, cutAt }: Asides, m: Messages): string {
  const sentences = [...(cutAt === null ? [] : [m.cutAt(cutAt)]), m.sitemaps(sitemaps)];
  if (delay) {
    const lead = delay.agents.includes('bingbot') ? 'Bing' : cut(delay.agents[0]!).replaceAll('`', "'");
    const who = m.list(delay.agents.length > 1 ? [lead, m.others] : [lead]);
    sentences.push(m.delay(who, [...new Set([delay.least, delay.most])].map(String)));
  }
  const more = signals.length > MOST_SIGNALS ? [m.more(signals.length - MOST_SIGNALS)] : [];
  if (signals.length > 0)
    sentences.push(m.signals(m.list([...signals.slice(0, MOST_SIGNALS).map(code), ...more])));
  return sentences.join(' ');
}

/** The cells of a table of several sites. */
export function describeStanding(
  { google, bing, training }: Standing,
  m: Messages,
): { search: string; training: string } {
  const all = Object.values(training).reduce((sum, count) => sum + count);
  const [shared] = (['everything', 'nothing'] as const).filter((access) => training[access] === all);
  const mixed = training.nothing > 0 ? m.trainingShutOut(training.nothing, all) : m.access.some;
  return {
    search: google === bing ? m.access[google] : `Google: ${m.access[google]}. Bing: ${m.access[bing]}`,
    training: training.unknown > 0 ? m.access.unknown : shared ? m.access[shared] : mixed,
  };
}
