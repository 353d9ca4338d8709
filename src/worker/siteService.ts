import { gapsOfSources } from '../analysis/gaps.ts';
import { type Answer, type ArgsOf, loadQuestion, type QuestionId } from '../analysis/questions.ts';
import { cached } from '../robots/cached.ts';
import { parseIsoDay } from '../site/logs/days.ts';
import type { Scope, Site } from '../site/site.ts';
import type { Sliced } from '../site/slices.ts';
import { sourceWithout } from '../site/sources/removal.ts';
import { type PackedSource, type Source, unpackSource } from '../site/sources/source.ts';
import type { TreeNode } from '../site/tree/node.ts';
import { packSource } from '../workspace/packSource.ts';
import type { Baseline, Workspace } from '../workspace/workspace.ts';
import { loadSite, type StartIndexer } from './loadSite.ts';
import { movedToDisk } from './movedToDisk.ts';
import { parseVersion } from './recentParses.ts';
import { Jobs, type Precedence } from './siteJobs.ts';

/** A text and the line end that it is saved with. */
export type Version = Baseline;

/** What the worker makes a subject from. */
export interface Inputs
  extends Version,
    Scope,
    Pick<Workspace, 'baseline' | 'liveSince' | 'encoding' | 'sources' | 'checks' | 'mutedProblems'> {
  readonly live: Version | null;
}

/** Two versions to ask about, in place of the workspace's baseline and text. */
export type Sides = Readonly<Record<'before' | 'after', Version>>;

export interface Asking {
  /** Names it, should it be cancelled. */
  readonly ticket: number;
  readonly id: QuestionId;
  readonly args: unknown;
  readonly sides: Sides | undefined;
  readonly precedence: Precedence;
}

/** Holds a workspace's site, and answers the page's questions about it. */
export class SiteService {
  readonly #jobs = new Jobs();
  readonly #startIndexer: StartIndexer | undefined;
  readonly #asked = new Map<number, AbortController>();
  #inputs!: Inputs;
  #site!: Promise<Site>;
  #opened = new Map<string, Promise<Source>>();

  constructor(startIndexer?: StartIndexer) {
    this.#startIndexer = startIndexer;
  }

  /** `changed` has the inputs that differ from those of the last question, and at first all. Rejects if cancelled. */
  async ask(
    changed: Partial<Inputs>,
    { ticket, id, args, sides, precedence }: Asking,
  ): Promise<Answer<unknown>> {
    const inputs = (this.#inputs = { ...this.#inputs, ...changed });
    const { origin, includedOrigins, checks } = inputs;
    const scope = { origin, includedOrigins };
    if (changed.sources || changed.includedOrigins || 'origin' in changed) {
      this.#site = loadSite(inputs.sources, scope, this.#startIndexer);
      this.#opened = new Map();
    }
    const control = new AbortController();
    this.#asked.set(ticket, control);
    try {
      const targets = new Set(checks.map(({ target }) => target));
      const opening = inputs.sources
        .filter(({ summary }) => targets.has(summary.id))
        .map((packed) => cached(this.#opened, packed.summary.id, () => unpackSource(packed)));
      const [question, site, sources] = await Promise.all([
        loadQuestion(id),
        this.#site,
        Promise.all(opening),
      ]);
      function* work(): Sliced<Answer<unknown>> {
        const summaries = inputs.sources.map(({ summary }) => summary);
        const subject = {
          ...site,
          live: inputs.live && checks.length > 0 ? parseVersion(inputs.live) : null,
          baseline: parseVersion(sides?.before ?? inputs.baseline),
          file: parseVersion(sides?.after ?? inputs),
          liveSince: parseIsoDay(inputs.liveSince),
          encoding: inputs.encoding,
          scope,
          summaries,
          sources,
          checks,
          muted: inputs.mutedProblems,
          gaps: gapsOfSources(summaries),
        };
        yield;
        return yield* question(subject, args as ArgsOf<QuestionId>);
      }
      return await this.#jobs.run(work(), precedence, control.signal);
    } finally {
      this.#asked.delete(ticket);
    }
  }

  cancel(ticket: number): void {
    this.#asked.get(ticket)?.abort(new Error('Cancelled'));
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
}
