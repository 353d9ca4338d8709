import type { EditAsked, Previewed } from '../../analysis/edits.ts';
import type { ArgsOf, QuestionId, ValueOf } from '../../analysis/questions.ts';
import type { Risks } from '../../analysis/risks.ts';
import type { Standing } from '../../crawlers/standing.ts';
import type { BlockOrAllowEdit } from '../../generate/blockOrAllow/blockOrAllow.ts';
import { isLargeSite } from '../../site/sources/source.ts';
import type { Sides, Version } from '../../worker/siteService.ts';
import { type App, currentBench, slice } from '../app.ts';
import { holdsBackDownload } from '../file/downloadWarning.ts';
import type { Lifetime } from '../lifetime.ts';
import { ask, inputsOf } from '../questions.ts';
import { isOnScreen } from '../saving/workspaces.ts';
import { openWorker, type WorkerClient } from '../workers.ts';
import { onLeavingTable, type ReadSite } from './sites.ts';

const versionOf = ({ workspace: { text, lineEnding } }: ReadSite): Version => ({ text, lineEnding });

export interface SiteStanding {
  readonly standing: Standing;
  /** The name of the first earlier site whose file means the same. */
  readonly sameAs: string | null;
}

export interface SiteProblems {
  readonly errors: number;
  readonly warnings: number;
  readonly isOfFileAlone: boolean;
}

export type SiteEdit = EditAsked<'sharedPolicy' | 'blockOrAllow'>;

export interface SitePlan {
  readonly site: ReadSite;
  readonly edit: Previewed<SiteEdit['kind']> & Partial<Pick<BlockOrAllowEdit, 'sideEffects'>>;
  /** Null where nothing changes. */
  readonly risks: Risks | null;
}

/** Asks the editor's own questions about workspaces that are not on screen. */
class Judge {
  readonly #app: App;
  readonly #site: WorkerClient<'site'>;

  constructor(app: App) {
    const { life } = app;
    this.#app = app;
    this.#site = openWorker({ app, life }, 'site');
    onLeavingTable(app, () => this.#site.retire());
  }

  async #ask<Id extends QuestionId>(
    site: ReadSite,
    wanted: Lifetime,
    id: Id,
    args?: ArgsOf<Id>,
    sides?: Sides,
  ): Promise<ValueOf<Id>> {
    // The workspace on screen has its site loaded already.
    if (isOnScreen(this.#app, site.id))
      return (await ask(currentBench(this.#app), wanted, id, args as ArgsOf<Id>, { sides })).value;
    const asking = { ticket: 0, id, args, sides, precedence: 2 as const };
    const { value } = await this.#site.askWhenFree(wanted, (service) =>
      service.ask(inputsOf(site.workspace, id), asking),
    );
    return value as ValueOf<Id>;
  }

  async standings(sites: readonly ReadSite[], wanted: Lifetime): Promise<Map<string, SiteStanding>> {
    const found = sites[0] ? await this.#ask(sites[0], wanted, 'standings', sites.map(versionOf)) : [];
    return new Map(
      found.map(({ standing, first }, at) => [
        sites[at]!.id,
        { standing, sameAs: first === null ? null : sites[first]!.name },
      ]),
    );
  }

  /** Loading a large site takes seconds and much memory, too much for one cell of a table. */
  async problems(site: ReadSite, wanted: Lifetime): Promise<SiteProblems> {
    const isOfFileAlone = isLargeSite(site.workspace.sources) && !isOnScreen(this.#app, site.id);
    const judged = isOfFileAlone
      ? { ...site, workspace: { ...site.workspace, sources: [], checks: [] } }
      : site;
    const { problems } = await this.#ask(judged, wanted, 'problems');
    const [errors = 0, warnings = 0] = ['error', 'warning'].map(
      (level) => problems.filter(({ severity }) => severity === level).length,
    );
    return { errors, warnings, isOfFileAlone };
  }

  async plan(site: ReadSite, wanted: Lifetime, asked: SiteEdit): Promise<SitePlan> {
    const before = versionOf(site);
    const edit = (await this.#ask(site, wanted, 'preview', asked, {
      before,
      after: before,
    })) as SitePlan['edit'];
    const risks =
      edit.ok && edit.edits.length > 0
        ? await this.#ask(site, wanted, 'risks', undefined, { before, after: edit.after })
        : null;
    return { site, edit, risks };
  }

  /** Whether Download would stop to warn. What could not be judged has not passed. */
  isRisky(site: ReadSite): Promise<boolean> {
    return this.#ask(site, this.#app.life, 'risks').then(holdsBackDownload, () => true);
  }
}

export const judgeOf = slice((app: App) => new Judge(app));
