import { FILE_FIELDS, isRuleField, lowerAscii } from '../../robots/fields.ts';
import { type Group, groupsByToken, groupsOf } from '../../robots/groups.ts';
import { hasRecord, isBlank, isCommentLine, type Line } from '../../robots/line.ts';
import { lineAt, type RobotsFile } from '../../robots/parse.ts';

/** A group that every reading sees alike, with all the lines that belong to it. */
export interface Block {
  readonly agents: readonly Line[];
  /** From the comments that head it to its last record. Records of the whole file, such as Sitemap, are left out. */
  readonly lines: readonly Line[];
  readonly rules: ReadonlySet<string>;
  /** Its other records, such as Crawl-delay, in order. */
  readonly records: string;
  /** Whether another group names one of its crawlers. */
  readonly isShared: boolean;
}

const statementOf = (line: Line): string => `${lowerAscii(line.name)}:${line.value}`;

/** Comments straight under the previous group's last record may be its own, so they stay there. */
function headingOf(file: RobotsFile, firstAgent: Line): readonly Line[] {
  let start = firstAgent.number - 1;
  while (isCommentLine(file.lines[start - 1])) start--;
  const above = file.lines[start - 1];
  return above && isBlank(above) ? file.lines.slice(start, firstAgent.number - 1) : [];
}

function blockOf(file: RobotsFile, group: Group, endsBefore: number, isShared: boolean): Block | null {
  const first = lineAt(file, (group.agents[0] as Line).number);
  const lastAgent = (group.agents.at(-1) as Line).number;
  const span = file.lines
    .slice(first.number - 1, endsBefore - 1)
    .filter((line) => !FILE_FIELDS.has(line.field));
  const body = span.slice(0, span.findLastIndex(hasRecord) + 1);
  const records = body.filter(
    (line) => hasRecord(line) && !isRuleField(line.field) && line.field !== 'user-agent',
  );
  // A typo that only Google reads shifts the groups' bounds for it, and a record among the agents may be for some only.
  if (records.some((line) => line.googleField !== null || line.number < lastAgent)) return null;
  if (group.rules.length === 0) return null;
  return {
    agents: group.agents,
    lines: [...headingOf(file, first), ...body],
    rules: new Set(group.rules.map(statementOf)),
    records: records.map((line) => (line.hasColon ? statementOf(line) : line.text)).join('\n'),
    isShared,
  };
}

export function blocksOf(file: RobotsFile): Block[] {
  const groups = groupsOf(file, 'standard');
  const sizes = (group: Group): string =>
    `${group.agents[0]?.number} ${group.agents.length} ${group.rules.length}`;
  const googleGroups = new Set(groupsOf(file, 'google').map(sizes));
  const byToken = groupsByToken(file, 'standard');
  return groups.flatMap((group, index) => {
    if (!googleGroups.has(sizes(group))) return [];
    const endsBefore = groups[index + 1]?.agents[0]?.number ?? file.lines.length + 1;
    const isShared = [...group.tokens].some((token) => byToken.get(token)?.length !== 1);
    return blockOf(file, group, endsBefore, isShared) ?? [];
  });
}
