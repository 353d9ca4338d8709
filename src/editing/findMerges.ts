import { FILE_FIELDS, lowerAscii } from '../robots/fields.ts';
import { agentsIn, groupsByToken } from '../robots/groups.ts';
import { hasRecord, isReadByGoogleAlone, isRule, type Line } from '../robots/line.ts';
import type { RobotsFile } from '../robots/parse.ts';
import { READINGS } from '../robots/readings.ts';
import { utf8Length } from '../robots/utf8.ts';
import type { Merge } from './groups.ts';
import { type GroupLayout, isReadAlike, layoutsOf } from './layout.ts';

/** What a group says. */
interface Content {
  readonly rules: ReadonlySet<string>;
  /** Its other records, such as Crawl-delay, in order. */
  readonly records: string;
}

const sorted = (texts: Iterable<string>): string => [...new Set(texts)].sort().join('\n');

function statementOf(line: Line): string {
  return line.hasColon ? `${lowerAscii(line.name)}:${line.value}` : line.text;
}

/** Google cuts such a line short, so its indent and spacing change what it says. */
const isOverlong = (line: Line): boolean => utf8Length(line.text) > READINGS.google.maxLineBytes;

/** Null for a group that cannot be merged safely. */
function contentOf(file: RobotsFile, group: GroupLayout): Content | null {
  const lines = file.lines
    .slice(group.first.number - 1, group.limit)
    .filter(({ field }) => !FILE_FIELDS.has(field));
  const records = lines.filter((line) => hasRecord(line) && !isRule(line) && line.field !== 'user-agent');
  // A record among the agents may be for some only, and one past the group's end would be left behind.
  const isOutOfPlace = ({ number }: Line): boolean =>
    number < (group.agents.at(-1) as Line).number || number > group.last.number;
  if (group.rules.length === 0 || !isReadAlike(file, group) || records.some(isOutOfPlace)) return null;
  if (lines.some((line) => isReadByGoogleAlone(line) || isOverlong(line))) return null;
  return { rules: new Set(group.rules.map(statementOf)), records: records.map(statementOf).join('\n') };
}

/** The groups that can join an earlier one: it says the same, or says all that they do to the same crawlers. */
export function findMerges(file: RobotsFile, among = layoutsOf(file, 'standard')): Merge[] {
  const byToken = groupsByToken(file, 'standard');
  const byContent = new Map<string, GroupLayout>();
  const byAgents = new Map<string, { group: GroupLayout; content: Content }>();
  const merges: Merge[] = [];
  for (const group of among) {
    const content = contentOf(file, group);
    if (!content) continue;
    const { rules, records } = content;
    const contentKey = `${sorted(rules)}\n\n${records}`;
    const agentsKey = sorted(agentsIn(group).map(lowerAscii));
    // Of two delays for one crawler, the order may decide, and moving one could change it.
    const mustStay = records !== '' && [...group.tokens].some((token) => byToken.get(token)?.length !== 1);
    const earlier = byAgents.get(agentsKey);
    const repeatsEarlier = records === '' && [...rules].every((rule) => earlier?.content.rules.has(rule));
    const into = repeatsEarlier ? earlier?.group : mustStay ? undefined : byContent.get(contentKey);
    if (into) merges.push({ from: group, into });
    if (!into && !byContent.has(contentKey)) byContent.set(contentKey, group);
    if (!into && !earlier) byAgents.set(agentsKey, { group, content });
  }
  return merges;
}
