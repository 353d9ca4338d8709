import { isReadByGoogleAlone } from '../../robots/line.ts';
import type { RobotsFile } from '../../robots/parse.ts';

/** Why no edit was made. */
export interface Refusal {
  readonly reason:
    | 'no-token'
    | 'robots-txt'
    | 'too-large'
    | 'too-long'
    | 'too-many-rules'
    | 'outranked'
    | 'tangled';
  readonly agent: string | null;
  /** The line in the way, in the file as it stands. */
  readonly line: number | null;
}

export type Attempt<Result> =
  ({ readonly ok: true } & Result) | { readonly ok: false; readonly refusal: Refusal };

export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(reason: Refusal['reason'], agent: string | null = null, line: number | null = null) {
    super(reason);
    this.refusal = { reason, agent, line };
  }
}

/** The edit would change something else too, which happens where readings disagree on a misspelt line. */
export function tangled(file: RobotsFile, agent: string | null): Refused {
  const misspelt = file.lines.find(isReadByGoogleAlone);
  return new Refused('tangled', agent, misspelt?.number ?? null);
}

export function attempt<Result extends object>(work: () => Result): Attempt<Result> {
  try {
    return { ok: true, ...work() };
  } catch (error) {
    if (error instanceof Refused) return { ok: false, refusal: error.refusal };
    throw error;
  }
}
