import { allAgents } from '../../crawlers/agentsOf.ts';
import { ANY_AGENT, DEFAULT_AGENT } from '../../crawlers/catalogue.ts';
import { policyFor } from '../../crawlers/policy.ts';
import { hasHeading, layoutAt } from '../../editing/layout.ts';
import { cached } from '../../robots/cached.ts';
import { literalPattern, safePattern } from '../../robots/edits/values.ts';
import { agentsIn, type Group } from '../../robots/groups.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import {
  parameterPatterns,
  type RejectedTarget,
  readTargets,
  type TargetFault,
  type TypedTarget,
} from '../../robots/typed/targets.ts';
import { type PageOrFolder, withoutQuery } from '../../site/tree/node.ts';
import type { BlockOrAllowRequest, RuleTarget } from './blockOrAllow.ts';
import { documentsOf } from './identifiers.ts';

/** Something that a rule made from the selected nodes can cover. */
export interface Coverage {
  readonly kind: 'site' | 'page' | 'folder' | 'mixed' | 'document' | 'anyQuery' | 'fileType' | 'parameter';
  /** The paths, identifiers, extensions or parameter that it is about. */
  readonly subjects: readonly string[];
  readonly targets: readonly RuleTarget[];
}

const MOST_PARAMETERS = 8;

type SubjectKind = 'page' | 'folder' | 'prefix' | 'fileType' | 'parameter';

/** The target for one of the site's own paths, extensions or parameters, which is taken literally. */
export function ruleTarget(kind: SubjectKind, subject: string): RuleTarget {
  const safe = safePattern(subject);
  if (kind === 'parameter') return { path: '/', patterns: parameterPatterns(safe) };
  if (kind === 'fileType') return { path: '/', patterns: [`/*.${safe}$`] };
  const start = kind === 'folder' && !safe.endsWith('/') ? `${safe}/` : literalPattern(safe);
  return { path: subject, patterns: [kind === 'page' ? `${safe}$` : start] };
}

/** Only those with a value: the pattern for a parameter ends in `=`. */
function parametersOf(path: string): string[] {
  const pairs = path.slice(withoutQuery(path).length + 1).split('&');
  return pairs.flatMap((pair) => /^([^=?]+)=/.exec(pair)?.[1] ?? []);
}

function coverage(kind: Coverage['kind'] & SubjectKind, subjects: readonly string[]): Coverage[] {
  const distinct = [...new Set(subjects)];
  const targets = distinct.map((subject) => ruleTarget(kind, subject));
  return distinct.length > 0 ? [{ kind, subjects: distinct, targets }] : [];
}

function selection(nodes: readonly PageOrFolder[]): Coverage {
  const kinds = new Set(nodes.map((node) => node.kind));
  const isSite = nodes.some((node) => node.kind === 'folder' && node.path === '/');
  return {
    kind: isSite ? 'site' : kinds.size > 1 ? 'mixed' : kinds.has('folder') ? 'folder' : 'page',
    subjects: isSite ? [] : nodes.map((node) => node.path),
    targets: nodes.map(({ kind, path }) => ruleTarget(kind, path)),
  };
}

/** The selection itself, and then the wider things that its pages belong to. */
export function coveragesOf(nodes: readonly PageOrFolder[]): [Coverage, ...Coverage[]] {
  if (nodes.some((node) => node.kind === 'folder')) return [selection(nodes)];
  const pages = [...new Set(nodes.map((node) => withoutQuery(node.path)))];
  const parents = pages
    .map((path) => path.slice(0, path.lastIndexOf('/') + 1))
    .filter((folder) => folder !== '/');
  const extensions = pages.flatMap((path) => /[^/]\.([a-z][a-z\d]{0,7}|7z|3gp)$/i.exec(path)?.[1] ?? []);
  const parameters = [...new Set(nodes.flatMap((node) => parametersOf(node.path)))].slice(0, MOST_PARAMETERS);
  const anyQuery = pages.flatMap((path) => [ruleTarget('page', path), ruleTarget('prefix', `${path}?`)]);
  const documents = documentsOf(nodes.map(({ kind, path }) => ({ kind, ...ruleTarget(kind, path) })));
  return [
    selection(nodes),
    ...(documents
      ? [{ kind: 'document' as const, subjects: documents.identifiers, targets: documents.targets }]
      : []),
    { kind: 'anyQuery', subjects: pages, targets: anyQuery },
    ...coverage('folder', parents),
    ...coverage('fileType', extensions),
    ...parameters.flatMap((name) => coverage('parameter', [name])),
  ];
}

/** How what is typed is taken. In a `list`, each item says by its form what it is. */
export const TYPED_KINDS = ['folder', 'page', 'prefix', 'fileType', 'parameter', 'list', 'site'] as const;

export type TypedKind = (typeof TYPED_KINDS)[number];

export interface TypedRules {
  readonly targets: readonly TypedTarget[];
  /** `other-verdict` is a pasted `Allow` in a list to block, or the reverse. */
  readonly rejected: readonly RejectedTarget<TargetFault | 'other-verdict'>[];
}

export function readTyped(
  text: string,
  kind: TypedKind,
  allow: boolean,
  origins: readonly string[],
): TypedRules {
  const { targets, rejected } =
    kind === 'site' ? readTargets('/', { as: 'folder' }) : readTargets(text, { as: kind, origins });
  const opposed = targets
    .filter((target) => target.allow === !allow)
    .map((target) => ({ line: target.line, text: target.text, fault: 'other-verdict' as const }));
  return {
    targets: targets.filter((target) => target.allow !== !allow),
    rejected: [...rejected, ...opposed].sort((a, b) => a.line - b.line),
  };
}

/** Whom a rule is for. */
export type Recipients =
  /** Everyone in the group that a crawler follows, or that crawler alone. */
  | { readonly kind: 'group' | 'only'; readonly agents: readonly string[] }
  /** The crawlers that follow a group of the form, whose `User-agent` values are `names`. */
  | {
      readonly kind: 'thisGroup';
      readonly agents: readonly string[];
      readonly names: readonly string[];
      readonly isPolicys: boolean;
    }
  | { readonly kind: 'all'; readonly agents: 'all' };

const ALL: Recipients = { kind: 'all', agents: 'all' };

function groupRecipients(file: RobotsFile, line: number): Recipients[] {
  const group = layoutAt(file, line);
  if (!group) return [];
  const own = new Set(group.agents.map(({ number }) => number));
  const namesIt = new Map<Group, boolean>();
  const agents = allAgents(file).filter((agent) =>
    policyFor(file, agent).groups.some((each) =>
      cached(namesIt, each, () => each.agents.some(({ number }) => own.has(number))),
    ),
  );
  return agents.length > 0
    ? [
        {
          kind: 'thisGroup',
          agents,
          names: agentsIn(group),
          isPolicys: hasHeading(file, group) && !group.tokens.has(ANY_AGENT),
        },
      ]
    : [];
}

/**
 * The recipients that make sense for the crawler being watched, or else for a group. The first is the default, and is
 * no wider than what the user looks at. The view that the editor starts in stands for search engines at large.
 */
export function recipientsOf(
  file: RobotsFile,
  agent: string,
  groupLine?: number,
): [Recipients, ...Recipients[]] {
  const [thisGroup] = groupLine === undefined ? [] : groupRecipients(file, groupLine);
  if (thisGroup) return [thisGroup, ALL];
  const { crawler, token, groups } = policyFor(file, agent);
  const group: Recipients = { kind: 'group', agents: [agent] };
  const only: Recipients = { kind: 'only', agents: [agent] };
  if (!crawler.hasToken) return [group, ALL];
  const isChosen = agent !== DEFAULT_AGENT && agent !== ANY_AGENT;
  if (token === null) return agent === DEFAULT_AGENT ? [ALL, only] : [only, ALL];
  const isAlone = token === crawler.token && groups.every(({ agents }) => agents.length === 1);
  if (isAlone || groups.some((each) => hasHeading(file, each) && !each.tokens.has(ANY_AGENT)))
    return [only, ALL];
  return isChosen ? [only, group, ALL] : [group, only, ALL];
}

export function requestFor(
  targets: readonly RuleTarget[],
  allow: boolean,
  recipients: Recipients,
): BlockOrAllowRequest {
  return {
    targets: targets.map(({ path, patterns }) => ({ path, patterns })),
    allow,
    agents: recipients.agents,
    // The AI policy's group is not in the owner's file, where its crawlers may follow `*`.
    inPlace: recipients.kind === 'thisGroup' ? !recipients.isPolicys : recipients.kind !== 'only',
  };
}
