import { ruleSetFor } from '../crawlers/policy.ts';
import type { Problem } from '../lint/problem.ts';
import type { RobotsFile } from '../robots/parse.ts';
import type { CheckResult } from '../site/checks/results.ts';
import { answersIfAllowed, evidenceFor, type PageEvidence } from '../site/pages/sitePages.ts';
import { buildSite, type Census, type Scope, type Site } from '../site/site.ts';
import type { SiteIndex } from '../site/siteIndex.ts';
import type { Sliced } from '../site/slices.ts';
import { sourceWithout } from '../site/sources/removal.ts';
import { type PackedSource, sourceOfPaths, unpackSource } from '../site/sources/source.ts';
import type { Traffic } from '../site/traffic/crawlerTraffic.ts';
import { type LostClicks, lostClicks } from '../site/traffic/lostClicks.ts';
import { type Measure, measuresOf } from '../site/traffic/measures.ts';
import type { Parameter } from '../site/traffic/parameters.ts';
import type { Suggested } from '../site/traffic/suggestions.ts';
import { completions } from '../site/tree/completion.ts';
import { applyFilter, type Filter } from '../site/tree/filter.ts';
import type { TreeNode } from '../site/tree/node.ts';
import { type Row, rowAt, rowNumbers } from '../site/tree/rows.ts';
import { branchesAbove } from '../site/tree/spans.ts';
import { type Arrangement, arrange, type TreeView } from '../site/tree/treeView.ts';
import { type Effect, effect } from '../site/verdicts/effect.ts';
import { type ExampleWords, examplePaths } from '../site/verdicts/examples.ts';
import { type Judgement, judge, type Tally, tallyOf } from '../site/verdicts/judgement.ts';
import { candidateAgents, countByLine } from '../site/verdicts/lineCounts.ts';
import { type CsvWords, verdictsCsv } from '../site/verdicts/verdictsCsv.ts';
import { packSource } from '../workspace/packSource.ts';
import type { Baseline } from '../workspace/workspace.ts';
import type { StartIndexer } from './loadSite.ts';
import { loadSite } from './loadSite.ts';
import { movedToDisk } from './movedToDisk.ts';
import { parseVersion } from './recentParses.ts';
import type { ReportFacts, ReportSubject } from './reportFacts.ts';
import type { ChecksQuestion } from './siteChecks.ts';
import { Jobs } from './siteJobs.ts';

/** A text and the line end that it is saved with. */
export type Version = Baseline;

export interface Revision {
  /** Rises with each one. */
  readonly number: number;
  readonly current: Version;
  readonly baseline: Version;
  readonly agent: string;
  readonly words: ExampleWords;
}

export interface Overview {
  readonly revision: number;
  /** The crawler that the verdicts are for. */
  readonly agent: string;
  /** Whether the paths are drawn from the rules, for want of any of the user's. */
  readonly isExample: boolean;
  /** Whether any page has been checked, so that more is known than robots.txt says. */
  readonly hasFacts: boolean;
  /** What the site's URLs can be weighed by. */
  readonly measures: readonly Measure[];
  readonly tally: Tally;
  readonly census: Census;
}

export interface TreeWindow {
  readonly overview: Overview;
  /** How many rows there are in all. */
  readonly size: number;
  readonly matching: Tally;
  readonly rows: readonly Row[];
  /** What the rows' weights are. */
  readonly measures: readonly Measure[];
  /** The row of the node that was asked after, wherever it is; null when it is not visible. */
  readonly sought: Row | null;
}

interface Judged {
  readonly file: RobotsFile;
  readonly baseline: RobotsFile;
  readonly judgement: Judgement;
  readonly overview: Overview;
}

interface Arranged {
  readonly judged: Judged;
  /** Spells out the view. */
  readonly key: string;
  readonly arrangement: Promise<Arrangement | null>;
  finished: Arrangement | null;
}

const doNothing = (): void => {};

const NO_SCOPE: Scope = { origin: '', includedOrigins: [] };
/** The jobs that are of no use once their revision has been replaced. */
const FOLLOW_UPS = [
  'chosen lines',
  'all lines',
  'lint',
  'tallies',
  'visitors',
  'identities',
  'parameters',
  'suggestions',
];

/** Holds the site, and answers the page. An answer of null means that a later request took its place. */
export class SiteService {
  readonly #jobs = new Jobs();
  readonly #startIndexer: StartIndexer | undefined;
  #site: Promise<Site> = Promise.resolve(buildSite([], NO_SCOPE));
  /** The last revision that was finished. Rows come from it while the next is worked out. */
  #judged: Judged | null = null;
  #arranged: Arranged | null = null;

  constructor(startIndexer?: StartIndexer) {
    this.#startIndexer = startIndexer;
  }

  async load(sources: readonly PackedSource[], scope: Scope): Promise<void> {
    // The old index goes first, so that two are never held at once.
    for (const job of ['judge', 'arrange', ...FOLLOW_UPS]) this.#jobs.cancel(job);
    this.#judged = this.#arranged = null;
    // One at a time, and not at all if a later one has been asked for meanwhile.
    const loading: Promise<Site> = this.#site
      .then(doNothing, doNothing)
      .then(() =>
        this.#site === loading ? loadSite(sources, scope, this.#startIndexer) : buildSite([], NO_SCOPE),
      );
    this.#site = loading;
    await this.#site;
  }

  async judge(revision: Revision): Promise<Overview | null> {
    for (const job of FOLLOW_UPS) this.#jobs.cancel(job);
    const judged = await this.#jobs.run('judge', this.#judge(await this.#latestSite(), revision));
    this.#judged = judged ?? this.#judged;
    return judged?.overview ?? null;
  }

  async rows(view: TreeView, from: number, to: number, seek: TreeNode | null): Promise<TreeWindow | null> {
    const judged = this.#judged;
    const arrangement = judged && (await this.#arrange(judged, view));
    if (!arrangement) return null;
    const { layout, matching, measures, weigh } = arrangement;
    const describe = (row: number): Row => rowAt(judged.judgement, layout, row, weigh);
    const soughtRow = seek ? layout.rowOf(seek) : -1;
    return {
      overview: judged.overview,
      size: layout.size,
      matching,
      measures,
      rows: rowNumbers(layout, from, to).map(describe),
      sought: soughtRow < 0 ? null : describe(soughtRow),
    };
  }

  /** The branches to open for a path to show; null when the tree lacks it. */
  branchesAbove(path: string): TreeNode[] | null {
    const index = this.#judged?.judgement.index;
    const entry = index?.indexOf(path) ?? -1;
    return index && entry >= 0 ? branchesAbove(index, entry) : null;
  }

  /** For the last judged revision: the chosen crawler's lines, which cost no new pass, or every group's. */
  async countLines(groups: 'chosen' | 'all'): Promise<Int32Array | null> {
    if (!this.#judged) return null;
    const { file, judgement, overview } = this.#judged;
    const agents = groups === 'all' ? candidateAgents(file, overview.agent) : [overview.agent];
    return this.#jobs.runWhenIdle(`${groups} lines`, countByLine(judgement.index, file, agents));
  }

  /** The problems that the site's URLs show in the last judged revision. */
  async lint(): Promise<Problem[] | null> {
    const { lintSite } = await import('../lint/lintSite.ts');
    if (!this.#judged) return null;
    const { file, judgement } = this.#judged;
    return this.#jobs.runWhenIdle('lint', lintSite(file, judgement.index));
  }

  /** For the last judged revision. */
  async tallies(agents: readonly string[]): Promise<Tally[] | null> {
    return this.#judged && this.#jobs.runWhenIdle('tallies', tallyAgents(this.#judged, agents));
  }

  /** For the last judged revision, as are the next two. Its baseline is the live file. */
  async traffic(asker: 'visitors' | 'identities', liveSince: number | null): Promise<Traffic | null> {
    const { crawlerTraffic } = await import('../site/traffic/crawlerTraffic.ts');
    if (!this.#judged) return null;
    const { file: draft, baseline: live, judgement } = this.#judged;
    return this.#jobs.runWhenIdle(asker, crawlerTraffic(judgement.index, { live, draft, liveSince }));
  }

  async parameters(): Promise<Parameter[] | null> {
    const { parametersOf } = await import('../site/traffic/parameters.ts');
    if (!this.#judged) return null;
    const { index, decisions } = this.#judged.judgement;
    return this.#jobs.runWhenIdle('parameters', parametersOf(index, decisions));
  }

  async suggestions(): Promise<Suggested | null> {
    const { suggestedFor } = await import('../site/traffic/suggestions.ts');
    if (!this.#judged) return null;
    return this.#jobs.runWhenIdle(
      'suggestions',
      suggestedFor(this.#judged.judgement.index, this.#judged.file),
    );
  }

  /** Null, too, when no source gives clicks. */
  async lostClicks(before: Version, after: Version): Promise<LostClicks | null> {
    const { index } = await this.#latestSite();
    return this.#jobs.run('lost clicks', lostClicks(index, parseVersion(before), parseVersion(after)));
  }

  /** `asker` tells apart the views that each follow their own pair of texts. */
  async effect(asker: string, before: Version, after: Version, top?: number): Promise<Effect | null> {
    return this.#jobs.runWhenIdle(asker, this.#effect((await this.#latestSite()).index, before, after, top));
  }

  /** The harm that an edit would newly do to the site's pages. */
  async problemsCaused(asker: string, before: Version, after: Version): Promise<Problem[] | null> {
    const { problemsCaused } = await import('../lint/lintSite.ts');
    const { index } = await this.#latestSite();
    return this.#jobs.runWhenIdle(asker, problemsCaused(parseVersion(before), parseVersion(after), index));
  }

  async checks(asker: string, question: ChecksQuestion, mostFindings: number): Promise<CheckResult[] | null> {
    const [{ checksEvidence }, { runChecks }] = await Promise.all([
      import('./siteChecks.ts'),
      import('../site/checks/runChecks.ts'),
    ]);
    const evidence = await checksEvidence(question, (await this.#latestSite()).index);
    return this.#jobs.runWhenIdle(asker, runChecks(question.checks, evidence, mostFindings));
  }

  async checkedPaths(question: ChecksQuestion, which: 'all' | 'failing'): Promise<string[]> {
    const { checkedPaths, checksEvidence } = await import('./siteChecks.ts');
    return checkedPaths(
      question.checks,
      await checksEvidence(question, (await this.#latestSite()).index),
      which,
    );
  }

  async checksFile(question: ChecksQuestion): Promise<string> {
    const { checksEvidence, checksFileOf } = await import('./siteChecks.ts');
    return checksFileOf(question.checks, await checksEvidence(question, (await this.#latestSite()).index));
  }

  async reportFacts(subject: ReportSubject): Promise<ReportFacts | null> {
    const { reportFacts } = await import('./reportFacts.ts');
    return this.#jobs.run('report', reportFacts((await this.#latestSite()).index, subject));
  }

  cancel(asker: string): void {
    this.#jobs.cancel(asker);
  }

  async evidence(path: string): Promise<PageEvidence> {
    return evidenceFor((await this.#latestSite()).index, path);
  }

  async complete(prefix: string): Promise<string[]> {
    return completions((await this.#latestSite()).index, prefix);
  }

  async csv(
    revision: Revision,
    agents: readonly string[],
    filter: Filter,
    words: CsvWords,
  ): Promise<Blob | null> {
    return this.#jobs.run('csv', this.#csv(await this.#latestSite(), revision, agents, filter, words));
  }

  /** For each source: its replacement, null if it is left empty, or 'same'. */
  async without(
    sources: readonly PackedSource[],
    nodes: readonly TreeNode[],
    scope: Scope,
  ): Promise<(PackedSource | null | 'same')[]> {
    const results: (PackedSource | null | 'same')[] = [];
    for (const packed of sources) {
      const source = await unpackSource(packed);
      const left = sourceWithout(source, nodes, scope);
      results.push(left === source ? 'same' : left && (await movedToDisk(packSource(left))));
    }
    return results;
  }

  /** A site can be replaced while it loads. */
  async #latestSite(): Promise<Site> {
    for (;;) {
      const loading = this.#site;
      const site = await loading;
      if (loading === this.#site) return site;
    }
  }

  *#judge(site: Site, { number, current, baseline, agent, words }: Revision): Sliced<Judged> {
    const baselineFile = parseVersion(baseline);
    const file = parseVersion(current);
    yield;
    const isExample = site.index.size === 0;
    const { index } = isExample
      ? buildSite([sourceOfPaths('', 'list', examplePaths(file, words, baselineFile))], NO_SCOPE)
      : site;
    const judgement = yield* judge(
      index,
      ruleSetFor(file, agent),
      ruleSetFor(baselineFile, agent),
      answersIfAllowed(index, agent),
    );
    const tally = tallyOf(judgement.states);
    const overview = {
      revision: number,
      agent,
      isExample,
      hasFacts: index.has('status'),
      measures: measuresOf(index),
      tally,
      census: site.census,
    };
    return { file, baseline: baselineFile, judgement, overview };
  }

  #arrange(judged: Judged, view: TreeView): Promise<Arrangement | null> {
    const key = JSON.stringify([view.filter, view.open, view.order, view.measure, [...view.toggled]]);
    const last = this.#arranged?.key === key ? this.#arranged : null;
    if (last?.judged === judged) return last.arrangement;
    const next: Arranged = {
      judged,
      key,
      finished: null,
      arrangement: this.#jobs
        .run('arrange', arrange(judged.judgement, judged.overview.agent, view, last?.finished))
        .then((result) => (next.finished = result)),
    };
    this.#arranged = next;
    return next.arrangement;
  }

  *#effect(index: SiteIndex, before: Version, after: Version, top: number | undefined): Sliced<Effect> {
    return yield* effect(index, parseVersion(before), parseVersion(after), { top });
  }

  *#csv(
    site: Site,
    revision: Revision,
    agents: readonly string[],
    filter: Filter,
    words: CsvWords,
  ): Sliced<Blob> {
    const { file, baseline, judgement } = yield* this.#judge(site, revision);
    return yield* verdictsCsv(
      judgement.index,
      file,
      agents,
      words,
      yield* applyFilter(judgement, filter),
      baseline,
    );
  }
}

function* tallyAgents({ file, judgement }: Judged, agents: readonly string[]): Sliced<Tally[]> {
  const tallies: Tally[] = [];
  for (const agent of agents) {
    const rules = ruleSetFor(file, agent);
    tallies.push(tallyOf((yield* judge(judgement.index, rules, rules)).states));
  }
  return tallies;
}
