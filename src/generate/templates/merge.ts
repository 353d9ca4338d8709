import { allAgents } from '../../crawlers/agentsOf.ts';
import { ANY_AGENT, crawlerFor } from '../../crawlers/catalogue.ts';
import { policyFor } from '../../crawlers/policy.ts';
import { type Edit, edit } from '../../editing/edit.ts';
import { addGroup, changeRules } from '../../editing/groups.ts';
import type { Intent } from '../../editing/guard.ts';
import { type GroupLayout, isReadAlike, layoutOf, layoutsOf } from '../../editing/layout.ts';
import { followedLines } from '../../editing/ownGroups.ts';
import type { Attempt } from '../../editing/refusal.ts';
import { UrlSet } from '../../editing/urlSet.ts';
import { cached } from '../../robots/cached.ts';
import { encodePattern } from '../../robots/escapes.ts';
import { lowerAscii } from '../../robots/fields.ts';
import { agentsIn, type Group } from '../../robots/groups.ts';
import { isRule, recordOf } from '../../robots/line.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { underPolicy } from '../aiPolicy/underPolicy.ts';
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

const rulesOf = ({ sections }: TemplateGroup): TemplateRule[] => sections.flatMap(({ rules }) => rules);

/** Past the size limit too: a rule that is there but unread must not be added again. */
function groupsNaming(file: RobotsFile, agent: string): GroupLayout[] {
  return layoutsOf(file, crawlerFor(agent).reading).filter(({ tokens }) => tokens.has(lowerAscii(agent)));
}

function missingSections({ sections }: TemplateGroup, groups: readonly Group[]): Section[] {
  const present = new Set(
    groups
      .flatMap(({ rules }) => rules)
      .map((line) => encodePattern(ruleLine({ allow: line.googleField === 'allow', pattern: line.value }))),
  );
  return sections
    .map((section) => ({ ...section, rules: section.rules.filter((rule) => !present.has(ruleLine(rule))) }))
    .filter(({ rules }) => rules.length > 0);
}

/** A crawler that gets its own group stops reading the one it followed, so what the template leaves unsaid comes along. */
function inheritedLines(file: RobotsFile, agent: string, group: TemplateGroup): string[] {
  const own = rulesOf(group);
  const closesSite = own.some(({ allow, pattern }) => !allow && pattern === '/');
  const isSaid = (value: string): boolean =>
    closesSite || value === '' || own.some(({ pattern }) => pattern === value);
  const lines = followedLines(file, policyFor(file, agent));
  return [...new Set(lines.filter((line) => !isRule(line) || !isSaid(line.value)).map(recordOf))];
}

/** A verdict may change only where a rule of the template decides it, for a crawler that the rule is for. */
function intentOf(
  file: RobotsFile,
  template: Template,
  isFor: (group: TemplateGroup, agent: string) => boolean,
): Intent {
  const everyone = allAgents(file);
  const changes = template.flatMap((group) => {
    const agents = everyone.filter((agent) => isFor(group, agent));
    const urlsTo = (allow: boolean): UrlSet =>
      new UrlSet(rulesOf(group).flatMap((rule) => (rule.allow === allow ? rule.pattern : [])));
    return [
      { agents, urls: urlsTo(true), to: 'allowed' as const },
      { agents, urls: urlsTo(false), to: 'blocked' as const },
    ];
  });
  return { changes };
}

function addMissing(file: RobotsFile, template: Template, comments: Comments): Attempt<Edit> {
  const alone = templateFile(template, comments);
  const isFor = (group: TemplateGroup, agent: string): boolean =>
    group.agents.includes(policyFor(alone, agent).token ?? ANY_AGENT);

  return edit(file, intentOf(file, template, isFor), (draft) => {
    const add = new Map<GroupLayout, string[]>();
    /** The agents of each new group, by its lines. */
    const newGroups = new Map<string, string[]>();
    for (const group of template) {
      for (const agent of group.agents) {
        const named = groupsNaming(file, agent);
        const lines = sectionLines(missingSections(group, named), comments);
        if (lines.length === 0) continue;
        // A group that names other crawlers too will do, unless the template treats one of them differently.
        const found = named.findLast(
          (each) => isReadAlike(file, each) && agentsIn(each).every((other) => isFor(group, other)),
        );
        if (found) {
          const host = layoutOf(file, found, 'standard');
          add.set(host, [...new Set([...(add.get(host) ?? []), ...lines])]);
        } else {
          const body = [...lines, ...(named.length === 0 ? inheritedLines(file, agent, group) : [])];
          cached(newGroups, body.join('\n'), () => []).push(agent);
        }
      }
    }
    changeRules(draft, { add });
    for (const [body, agents] of newGroups) addGroup(draft, [...agentLines(agents), ...body.split('\n')]);
  });
}

/** Adds the rules that each of the template's crawlers lacks. The file keeps its comments, and every rule that has a path. */
export function mergeTemplate(file: RobotsFile, template: Template, comments: Comments): Attempt<Edit> {
  return underPolicy(file, (owners) => addMissing(owners, template, comments));
}
