import { ruleSetFor } from '../crawlers/policy.ts';
import { answersIfAllowed, evidenceFor, type PageEvidence } from '../site/pages/sitePages.ts';
import { buildSite, type Census } from '../site/site.ts';
import { latestWork, type Sliced } from '../site/slices.ts';
import { sourceOfPaths } from '../site/sources/source.ts';
import { type Measure, measuresOf } from '../site/traffic/measures.ts';
import { completions } from '../site/tree/completion.ts';
import { applyFilter, type Filter } from '../site/tree/filter.ts';
import type { TreeNode } from '../site/tree/node.ts';
import { type Row, rowAt, rowNumbers } from '../site/tree/rows.ts';
import { branchesAbove } from '../site/tree/spans.ts';
import { type Arrangement, arrange, type TreeView } from '../site/tree/treeView.ts';
import { examplePaths } from '../site/verdicts/examples.ts';
import { type Judgement, judge, type Tally, tallyOf } from '../site/verdicts/judgement.ts';
import { candidateAgents, countByLine } from '../site/verdicts/lineCounts.ts';
import { type CsvWords, verdictsCsv } from '../site/verdicts/verdictsCsv.ts';
import type { Subject } from './subject.ts';

/** Whose verdicts are shown, and the word for the example paths that stand in while the site has no URLs. */
export interface Viewpoint {
  readonly agent: string;
  readonly word: string;
}

export interface SiteVerdicts {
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
  readonly overview: SiteVerdicts;
  /** How many rows there are in all. */
  readonly size: number;
  readonly matching: Tally;
  readonly rows: readonly Row[];
  /** What the rows' weights are. */
  readonly measures: readonly Measure[];
  /** The row of the node that was asked after, wherever it is; null when it is not visible. */
  readonly sought: Row | null;
}

const latestJudgement = latestWork<Judgement>();
const latestArrangement = latestWork<Arrangement>();
/** The last that was finished. Its rows often still hold after an edit. */
let earlier: { readonly view: string; readonly arrangement: Arrangement } | undefined;

/** The site, or else the example paths, as one crawler sees it. */
export function judged(subject: Subject, { agent, word }: Viewpoint): Sliced<Judgement> {
  const { file, baseline } = subject;
  function* work(): Sliced<Judgement> {
    const { index } =
      subject.index.size > 0
        ? subject
        : buildSite([sourceOfPaths('', 'list', examplePaths(file, word, baseline))], subject.scope);
    const answers = answersIfAllowed(index, agent);
    return yield* judge(index, ruleSetFor(file, agent), ruleSetFor(baseline, agent), answers);
  }
  return latestJudgement([subject.index, file, baseline, agent, word], work());
}

export function* verdicts(subject: Subject, viewpoint: Viewpoint): Sliced<SiteVerdicts> {
  const { index, states } = yield* judged(subject, viewpoint);
  return {
    agent: viewpoint.agent,
    isExample: index !== subject.index,
    hasFacts: index.has('status'),
    measures: measuresOf(index),
    tally: tallyOf(states),
    census: subject.census,
  };
}

interface RowsWanted extends Viewpoint {
  readonly view: TreeView;
  readonly from: number;
  readonly to: number;
  readonly seek: TreeNode | null;
}

export function* rows(subject: Subject, wanted: RowsWanted): Sliced<TreeWindow> {
  const { agent, view, from, to, seek } = wanted;
  const judgement = yield* judged(subject, wanted);
  const key = JSON.stringify({ ...view, toggled: [...view.toggled] });
  const arrangement = yield* latestArrangement(
    [judgement, key],
    arrange(judgement, agent, view, earlier?.view === key ? earlier.arrangement : null),
  );
  earlier = { view: key, arrangement };
  const { layout, matching, measures, weigh } = arrangement;
  const describe = (row: number): Row => rowAt(judgement, layout, row, weigh);
  const soughtRow = seek ? layout.rowOf(seek) : -1;
  return {
    overview: yield* verdicts(subject, wanted),
    size: layout.size,
    matching,
    measures,
    rows: rowNumbers(layout, from, to).map(describe),
    sought: soughtRow < 0 ? null : describe(soughtRow),
  };
}

/** The branches to open for a path to show, if the tree has it. */
export function* branches(
  subject: Subject,
  wanted: Viewpoint & { path: string },
): Sliced<{ isListed: boolean; above: TreeNode[] }> {
  const { index } = yield* judged(subject, wanted);
  const entry = index.indexOf(wanted.path);
  return { isListed: entry >= 0, above: entry < 0 ? [] : branchesAbove(index, entry) };
}

/** How many URLs each line decides: in the crawler's own groups, which costs no new pass, or in all. */
export function lineCounts(
  { file, index }: Subject,
  { agent, groups }: { agent: string; groups: 'own' | 'all' },
): Sliced<Int32Array> {
  return countByLine(index, file, groups === 'all' ? candidateAgents(file, agent) : [agent]);
}

export const pageEvidence = ({ index }: Subject, path: string): PageEvidence => evidenceFor(index, path);

/** The folders and pages with which the site's paths go on from a prefix. */
export const completePath = ({ index }: Subject, prefix: string): string[] => completions(index, prefix);

export function* csv(
  subject: Subject,
  wanted: Viewpoint & { agents: readonly string[]; filter: Filter; csvWords: CsvWords },
): Sliced<Blob> {
  const { agents, filter, csvWords } = wanted;
  const judgement = yield* judged(subject, wanted);
  const chosen = yield* applyFilter(judgement, filter);
  return yield* verdictsCsv(judgement.index, subject.file, agents, csvWords, chosen, subject.baseline);
}
