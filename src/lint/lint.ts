import { assertParsed } from '../crawlers/arguments.ts';
import { hasRecord, type Line } from '../robots/line.ts';
import type { RobotsFile } from '../robots/parse.ts';
import { byPosition, type LintOptions, type Problem } from './problem.ts';
import { badSitemap } from './problems/bad-sitemap.ts';
import { badValue } from './problems/bad-value.ts';
import { blocksAssets } from './problems/blocks-assets.ts';
import { blocksEverything } from './problems/blocks-everything.ts';
import { commentCutsPath } from './problems/comment-cuts-path.ts';
import { conflictingRules } from './problems/conflicting-rules.ts';
import { invisibleCharacter } from './problems/invisible-character.ts';
import { lostStarRules } from './problems/lost-star-rules.ts';
import { mergedGroups } from './problems/merged-groups.ts';
import { missingColon } from './problems/missing-colon.ts';
import { misspeltField } from './problems/misspelt-field.ts';
import { notRobotsTxt } from './problems/not-robots-txt.ts';
import { notUtf8 } from './problems/not-utf8.ts';
import { parameterPosition } from './problems/parameter-position.ts';
import { pathNotRooted } from './problems/path-not-rooted.ts';
import { readingsDiffer } from './problems/readings-differ.ts';
import { redundantRule } from './problems/redundant-rule.ts';
import { regexInPath } from './problems/regex-in-path.ts';
import { retiredAgent } from './problems/retired-agent.ts';
import { revealsPath } from './problems/reveals-path.ts';
import { ruleOutsideGroup } from './problems/rule-outside-group.ts';
import { severalAgents } from './problems/several-agents.ts';
import { severalRecords } from './problems/several-records.ts';
import { spaceInPath } from './problems/space-in-path.ts';
import { suspectAgent } from './problems/suspect-agent.ts';
import { tooLarge } from './problems/too-large.ts';
import { unreadableLine } from './problems/unreadable-line.ts';
import { unsupportedField } from './problems/unsupported-field.ts';
import { urlAsPath } from './problems/url-as-path.ts';

type LineCheck = (line: Line, file: RobotsFile, options: LintOptions) => Problem | null;
type FileCheck = (file: RobotsFile, options: LintOptions) => Iterable<Problem>;

/** One slip often trips several of these, so a line gets only the first that it fails. */
const LINE_CHECKS: readonly LineCheck[] = [
  invisibleCharacter,
  missingColon,
  misspeltField,
  unreadableLine,
  severalRecords,
  severalAgents,
  urlAsPath,
  pathNotRooted,
  commentCutsPath,
  badSitemap,
  spaceInPath,
  regexInPath,
  suspectAgent,
  badValue,
  retiredAgent,
  revealsPath,
  unsupportedField,
];

const FILE_CHECKS: readonly FileCheck[] = [
  notUtf8,
  tooLarge,
  ruleOutsideGroup,
  mergedGroups,
  blocksEverything,
  lostStarRules,
  conflictingRules,
  blocksAssets,
  redundantRule,
  parameterPosition,
  readingsDiffer,
];

function checkLine(line: Line, file: RobotsFile, options: LintOptions): Problem | null {
  for (const check of LINE_CHECKS) {
    const found = check(line, file, options);
    if (found) return found;
  }
  return null;
}

/** What a file does that its author probably did not mean, in the order of its lines. */
export function lint(file: RobotsFile, options: LintOptions = {}): Problem[] {
  assertParsed(file);
  const foreign = notRobotsTxt(file);
  if (foreign?.isWholeFile) return [foreign.problem];

  const records = file.lines.filter((line) => hasRecord(line) && !foreign?.covers(line));
  const problems = [
    ...(foreign ? [foreign.problem] : []),
    ...records.flatMap((line) => checkLine(line, file, options) ?? []),
    ...FILE_CHECKS.flatMap((check) => [...check(file, options)]),
  ];
  // A note on a line that is broken anyway would only distract.
  const broken = new Set(problems.filter(({ severity }) => severity !== 'note').map(({ line }) => line));
  return problems.filter(({ severity, line }) => severity !== 'note' || !broken.has(line)).sort(byPosition);
}
