import { ANY_AGENT, crawlerFor } from '../../crawlers/catalogue.ts';
import { policyFor } from '../../crawlers/policy.ts';
import { closerFor } from '../../robots/edits/closer.ts';
import {
  appendBlock,
  editedFile,
  insertAfter,
  insertBefore,
  removeRecord,
  type TextEdit,
} from '../../robots/edits/textEdit.ts';
import { encodePattern } from '../../robots/escapes.ts';
import { FILE_FIELDS, lowerAscii } from '../../robots/fields.ts';
import { agentsIn, type Group, groupLines } from '../../robots/groups.ts';
import { hasRecord, type Line } from '../../robots/line.ts';
import { perFile, type RobotsFile } from '../../robots/parse.ts';
import { READINGS } from '../../robots/readings.ts';
import {
  agentLines,
  type Comments,
  ruleLine,
  type Section,
  sectionLines,
  type Template,
  type TemplateGroup,
  type TemplateRule,
  templateFile,
} from './template.ts';

/** Past the size limit too: a rule that is there but unread must not be added again. */
const allGroups = perFile((file) => ({
  google: groupLines(file.lines, READINGS.google),
  standard: groupLines(file.lines, READINGS.standard),
  yandex: groupLines(file.lines, READINGS.yandex),
}));

/** The strict reading's version of a group, if a rule put at its end reaches the same crawlers however they read it. */
function unambiguous(file: RobotsFile, { agents, rules }: Group): Group | undefined {
  const find = (groups: readonly Group[]): Group | undefined =>
    groups.find(
      (group) =>
        group.agents[0] === agents[0] &&
        group.agents.length === agents.length &&
        group.rules.at(-1) === rules.at(-1),
    );
  return find(allGroups(file).google) && find(allGroups(file).standard);
}

function groupsNaming(file: RobotsFile, agent: string): Group[] {
  return allGroups(file)[crawlerFor(agent).reading].filter((group) => group.tokens.has(lowerAscii(agent)));
}

function rulesIn(groups: readonly Group[]): TemplateRule[] {
  return groups
    .flatMap((group) => group.rules.filter((line) => line.value !== ''))
    .map((line) => ({ allow: line.googleField === 'allow', pattern: line.value }));
}

function withoutRules(sections: readonly Section[], present: readonly TemplateRule[]): Section[] {
  const lines = new Set(present.map((rule) => encodePattern(ruleLine(rule))));
  return sections
    .map((section) => ({ ...section, rules: section.rules.filter((rule) => !lines.has(ruleLine(rule))) }))
    .filter((section) => section.rules.length > 0);
}

/** A crawler that gets its own group stops reading the one it followed, so that group's rules come along. */
function inheritedLines(file: RobotsFile, agent: string, { sections }: TemplateGroup): string[] {
  const own = sections.flatMap((section) => section.rules);
  if (agent === ANY_AGENT || own.some((rule) => !rule.allow && rule.pattern === '/')) return [];
  const inherited = rulesIn(policyFor(file, agent).groups);
  return [
    ...new Set(
      inherited.filter((rule) => own.every(({ pattern }) => pattern !== rule.pattern)).map(ruleLine),
    ),
  ];
}

/** Where a final group with no rules ends. */
function lastGroupRecord(file: RobotsFile): Line {
  return file.lines.findLast((line) => hasRecord(line) && !FILE_FIELDS.has(line.field)) as Line;
}

function extend(file: RobotsFile, group: Group, lines: readonly string[]): TextEdit[] {
  const last = group.rules.at(-1);
  // A lone `Disallow:` only held the group's place, and to Yandex it would cancel a `Disallow: /`.
  const isPlaceholder = group.rules.length === 1 && last?.value === '';
  return isPlaceholder && closerFor(file, agentsIn(group)) === 'Disallow:'
    ? [insertBefore(last, lines), removeRecord(last)]
    : [insertAfter(last ?? lastGroupRecord(file), lines)];
}

/** Keeps a final group with no rules from taking the appended ones as its own. */
function closeLastGroup(
  file: RobotsFile,
  extended: readonly Group[],
  edits: readonly TextEdit[],
): TextEdit[] {
  const [lenient, strict] = [allGroups(file).google.at(-1), allGroups(file).standard.at(-1)];
  const isEmpty = (group: Group | undefined): boolean => group?.rules.length === 0;
  if (![lenient, strict].some(isEmpty) || extended.some(isEmpty)) return [];
  return [
    insertAfter(lastGroupRecord(file), [closerFor(editedFile(file, edits), strict ? agentsIn(strict) : [])]),
  ];
}

/** Adds the rules that each of the template's crawlers lacks. The file keeps its comments, and every rule that has a path. */
export function mergeTemplate(file: RobotsFile, template: Template, comments: Comments): TextEdit[] {
  const alone = templateFile(template, comments);
  const additions = new Map<Group, string[]>();
  /** The agents of each new group, by its rules. */
  const newGroups = new Map<string, string[]>();

  for (const group of template) {
    // A group that names other crawlers too will do, unless the template treats one of them differently.
    const isMeantFor = (other: string): boolean =>
      group.agents.includes(policyFor(alone, other).token ?? ANY_AGENT);
    for (const agent of group.agents) {
      const named = groupsNaming(file, agent);
      const lines = sectionLines(withoutRules(group.sections, rulesIn(named)), comments);
      if (lines.length === 0) continue;
      const host = named
        .flatMap((each) => unambiguous(file, each) ?? [])
        .findLast((each) => agentsIn(each).every(isMeantFor));
      if (host) {
        additions.set(host, [...new Set([...(additions.get(host) ?? []), ...lines])]);
      } else {
        const body = [...lines, ...(named.length === 0 ? inheritedLines(file, agent, group) : [])].join('\n');
        newGroups.set(body, [...(newGroups.get(body) ?? []), agent]);
      }
    }
  }

  const extensions = [...additions].flatMap(([group, lines]) => extend(file, group, lines));
  if (newGroups.size === 0) return extensions;
  const blocks = [...newGroups].map(([body, agents]) => [...agentLines(agents), body].join('\n'));
  const appended = appendBlock(file, [blocks.join('\n\n')]);
  return [...extensions, ...closeLastGroup(file, [...additions.keys()], [...extensions, appended]), appended];
}
