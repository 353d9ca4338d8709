import { AI_PURPOSES, type AiPurpose, crawlersOf, tokensOf } from '../../crawlers/aiPurposes.ts';
import { ANY_AGENT } from '../../crawlers/catalogue.ts';
import { policyFor } from '../../crawlers/policy.ts';
import { agentRecord } from '../../editing/groups.ts';
import { meantBy, purposeOfHeading } from '../../editing/headings.ts';
import { headedAgents } from '../../editing/layout.ts';
import { isMarked } from '../../editing/marks.ts';
import { linesNaming } from '../../editing/ownGroups.ts';
import { insertAfter } from '../../robots/edits/textEdit.ts';
import { groupBy } from '../../robots/groupBy.ts';
import { type Group, groupsOf } from '../../robots/groups.ts';
import type { Line } from '../../robots/line.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { matchesAll } from '../../robots/pattern.ts';
import { defineCheck, type Found, problem } from '../check.ts';
import { samplePath } from '../examples.ts';
import { groupAt, isNamed, rulesOf } from '../readers.ts';
import { canJudge, type Run } from '../run.ts';

type Data = {
  purpose: AiPurpose;
  missing: string[];
  isUnderHeading: boolean;
};

/** Where a file keeps out the crawlers of a purpose. */
interface List {
  /** The `User-agent` lines that the missing ones are to follow. */
  readonly agents: readonly Line[];
  readonly meant: readonly string[];
  /** A path that they are kept from. */
  readonly path: string;
  readonly isUnderHeading: boolean;
  /** Whether its group gives a newcomer nothing but the block. */
  readonly takesMore: boolean;
}

const closesSite = ({ field, value }: Line): boolean => field === 'disallow' && matchesAll(value);

function underHeading(file: RobotsFile, purpose: AiPurpose): List | undefined {
  const lists = groupsOf(file, 'standard').flatMap((group) => {
    const block =
      group.rules.find((rule) => isMarked(rule) && rule.field === 'disallow') ?? group.rules.find(closesSite);
    return headedAgents(file, group).flatMap(({ heading, agents }) =>
      block && purposeOfHeading(heading.text) === purpose
        ? {
            agents,
            meant: meantBy(heading.text),
            path: samplePath(block.value),
            isUnderHeading: true,
            takesMore: true,
          }
        : [],
    );
  });
  return lists.sort((a, b) => b.agents.length - a.agents.length)[0];
}

/** The owner's own list. Few name the small crawlers, so it is enough that it has most of those with documentation. */
function byOwner(run: Run, purpose: AiPurpose): List | undefined {
  const { file } = run;
  const isShutOut = (token: string): boolean =>
    isNamed(file, token) &&
    canJudge(run, token, '/a') &&
    ['/', '/a'].every((path) => !rulesOf(file, token).allows(path));
  const blocked = tokensOf(purpose).filter(isShutOut);
  const documented = crawlersOf(purpose).flatMap(({ token, docs }) => (docs ? token : []));
  const hasMostOf = (tokens: readonly string[]): boolean =>
    tokens.filter((token) => blocked.includes(token)).length > Math.max(1, tokens.length / 2);
  if (!hasMostOf(tokensOf(purpose)) && !hasMostOf(documented)) return undefined;

  const lines = blocked
    .flatMap((token) => linesNaming(policyFor(file, token)))
    .sort((a, b) => a.number - b.number);
  const onlyCloses = (group: Group | undefined): boolean =>
    !!group &&
    !group.tokens.has(ANY_AGENT) &&
    group.rules.some(closesSite) &&
    group.rules.every(({ field }) => field === 'disallow');
  const [group, agents = []] =
    [...groupBy(lines, (line) => groupAt(file, line))]
      .sort(([a, ofA], [b, ofB]) => Number(onlyCloses(a)) - Number(onlyCloses(b)) || ofA.length - ofB.length)
      .at(-1) ?? [];
  return { agents, meant: tokensOf(purpose), path: '/', isUnderHeading: false, takesMore: onlyCloses(group) };
}

/** A crawler that the file names anywhere, or that a heading excepts, is taken to be let in on purpose. */
function* find(run: Run): Generator<Found<Data>> {
  const { file } = run;
  for (const purpose of AI_PURPOSES) {
    const list = underHeading(file, purpose) ?? byOwner(run, purpose);
    if (!list) continue;
    const { agents, meant, path, isUnderHeading, takesMore } = list;
    const missing = meant.filter(
      (token) => !isNamed(file, token) && canJudge(run, token, path) && rulesOf(file, token).allows(path),
    );
    if (missing[0] === undefined) continue;
    yield problem(
      file,
      agents[0] as Line,
      { purpose, missing, isUnderHeading },
      {
        severity: isUnderHeading ? 'warning' : 'note',
        example: { path, agent: missing[0], allowed: true },
        fix: takesMore ? [insertAfter(file, agents.at(-1) as Line, missing.map(agentRecord))] : null,
      },
    );
  }
}

export const aiPolicyIncomplete = defineCheck({
  id: 'ai-policy-incomplete',
  severity: 'warning',
  needs: 'file',
  find,
});
