import { ANY_AGENT } from '../../crawlers/catalogue.ts';
import { type Policy, policyFor } from '../../crawlers/policy.ts';
import { isRule, type Line, recordOf } from '../../robots/line.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import type { Draft } from '../verdictEdit/draft.ts';
import { covers } from '../verdictEdit/glob.ts';
import { changeRules, endOf } from '../verdictEdit/groupEdits.ts';
import { headingOf } from '../verdictEdit/headings.ts';
import { followedLines, giveOwnGroups, unname } from '../verdictEdit/ownGroups.ts';
import { isWholeSite, isWithin, type Scope } from './aiPolicy.ts';
import { folderOf, globOfLine, ownBlocks, restsOnStar, starBlocksSite } from './blocks.ts';
import { SIGNALS } from './subjects.ts';

const meaningOf = (line: Line): string => `${line.googleField ?? line.field} ${line.value}`;

/** A crawler's own records, beside those of `*`, when it is to stay blocked only in some scope. */
class Lifting {
  readonly policy: Policy;
  readonly lifted: Scope;
  /** Whether the policy wrote these groups. */
  readonly isOurs: boolean;
  readonly #file: RobotsFile;
  readonly #blocked: Scope;
  readonly #own: Line[];
  readonly #star: Line[];
  readonly #starMeanings: Set<string>;
  readonly #allows: Line[];

  constructor(file: RobotsFile, agent: string, wanted: Scope) {
    this.#file = file;
    this.policy = policyFor(file, agent);
    this.isOurs = this.policy.groups.every((group) => headingOf(file, group));
    this.lifted = ownBlocks(file, agent).filter((folder) => !isWithin(folder, wanted));
    this.#own = followedLines(file, this.policy);
    this.#star = restsOnStar(file, this.policy)
      ? followedLines(file, policyFor(file, ANY_AGENT, this.policy.reading))
      : [];
    this.#starMeanings = new Set(this.#star.map(meaningOf));
    const written = this.#own.filter(
      (line) => line.field === 'disallow' && !this.#starMeanings.has(meaningOf(line)),
    );
    this.#blocked = [
      ...ownBlocks(file, agent),
      ...(this.isOurs ? written.flatMap((line) => folderOf(line) ?? []) : []),
    ];
    this.#allows = [...this.#own, ...this.#star].filter(
      (line) => line.googleField === 'allow' && line.value !== '',
    );
  }

  /** A folder's `Disallow`, or a narrower one that only serves to outrank an `Allow` inside that folder. */
  #blocks(line: Line, scope: Scope): boolean {
    if (line.googleField !== 'disallow' || this.#starMeanings.has(meaningOf(line))) return false;
    const glob = globOfLine(line);
    const folder = scope.find((candidate) => glob.startsWith(candidate));
    if (folder === undefined || folderOf(line) !== null) return folder !== undefined;
    const isOutranked = (allow: Line): boolean =>
      allow.value.length >= folder.length && covers(globOfLine(allow), glob);
    return folder !== '/' && (this.isOurs || this.#allows.some(isOutranked));
  }

  /** Whether the crawler's groups hold nothing but blocks and copies of `*`, so that it can return to `*`. */
  get isDisposable(): boolean {
    if (starBlocksSite(this.#file, this.policy)) return false;
    return this.#own.every(
      (line) =>
        (isRule(line) && line.value === '') ||
        (this.isOurs && SIGNALS.some(({ field }) => field === line.field)) ||
        this.#starMeanings.has(meaningOf(line)) ||
        this.#blocks(line, this.#blocked) ||
        (line.googleField === 'allow' && isWithin(globOfLine(line), this.lifted)),
    );
  }

  get linesToRemove(): Line[] {
    return this.#own.filter((line) => this.#blocks(line, this.lifted));
  }

  /** What `*` asks in the lifted folders: opening them to a crawler must not open more than others get. */
  get rulesToRestore(): string[] {
    const own = new Set(this.#own.map(meaningOf));
    const reaches = (line: Line): boolean =>
      isWholeSite(this.lifted) || isWithin(globOfLine(line), this.lifted);
    return this.#star
      .filter((line) => isRule(line) && line.value !== '' && reaches(line) && !own.has(meaningOf(line)))
      .map(recordOf);
  }
}

/** One for each set of agents that follow the same groups. */
function liftingsOf(
  file: RobotsFile,
  agents: readonly string[],
  wanted: Scope,
): { lifting: Lifting; policies: Policy[] }[] {
  const byGroups = new Map<string, { lifting: Lifting; policies: Policy[] }>();
  for (const agent of agents.filter((candidate) => ownBlocks(file, candidate).length > 0)) {
    const policy = policyFor(file, agent);
    const key = `${policy.key} ${policy.crawler.followsStar}`;
    const entry = byGroups.get(key) ?? { lifting: new Lifting(file, agent, wanted), policies: [] };
    entry.policies.push(policy);
    byGroups.set(key, entry);
  }
  return [...byGroups.values()];
}

/** Removes the agents' blocks outside the wanted scope. Those who need no group afterwards lose it. */
export function lift(draft: Draft, agents: readonly string[], wanted: Scope): void {
  const { file } = draft;
  // A group written for some folders is written anew for the whole site, as one short rule.
  const disposable = liftingsOf(file, agents, wanted).filter(
    ({ lifting }) =>
      (lifting.lifted.length > 0 || (lifting.isOurs && isWholeSite(wanted))) && lifting.isDisposable,
  );
  unname(
    draft,
    disposable.flatMap(({ policies }) => policies),
  );

  const left = agents.filter((agent) =>
    ownBlocks(draft.file, agent).some((folder) => !isWithin(folder, wanted)),
  );
  giveOwnGroups(draft, left);
  const added = new Map<number, string[]>();
  const removed = new Set<number>();
  for (const { lifting } of liftingsOf(draft.file, left, wanted)) {
    const { groups, reading } = lifting.policy;
    for (const line of lifting.linesToRemove) removed.add(line.number);
    const [group, rules] = [groups.at(-1), lifting.rulesToRestore];
    if (group && rules.length > 0) added.set(endOf(draft.file, group, reading).number, rules);
  }
  changeRules(draft, added, removed);
  draft.commit();
}
