import { isReadByGoogleAlone, type Line } from '../robots/line.ts';
import { offsetsOf } from '../robots/offsets.ts';
import type { RobotsFile } from '../robots/parse.ts';
import { cutoffOf } from '../robots/size.ts';

/** Why no edit was made. */
export interface Refusal {
  readonly reason:
    | 'no-token'
    | 'robots-txt'
    | 'too-large'
    | 'too-long'
    | 'too-many-rules'
    | 'too-intricate'
    | 'outranked'
    | 'changes-more';
  readonly agent: string | null;
  /** The line in the way, in the file as it stands. */
  readonly line: number | null;
}

export type Attempt<Result> =
  ({ readonly ok: true } & Result) | { readonly ok: false; readonly refusal: Refusal };

/** Thrown by any step of an edit, which `edit` then gives up as a whole. */
export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(reason: Refusal['reason'], agent: string | null = null, line: number | null = null) {
    super(reason);
    this.refusal = { reason, agent, line };
  }
}

export function attempt<Result extends object>(steps: () => Result): Attempt<Result> {
  try {
    return { ok: true, ...steps() };
  } catch (error) {
    if (error instanceof Refused) return { ok: false, refusal: error.refusal };
    throw error;
  }
}

/** The edit would change more than it means to. The usual cause is a misspelt line, so the nearest is named. */
export function changesMore(file: RobotsFile, agent: string | null, editedAt = 0): Refused {
  const distance = (line: Line): number => Math.abs(offsetsOf(file, line).from - editedAt);
  const [misspelt] = file.lines.filter(isReadByGoogleAlone).sort((a, b) => distance(a) - distance(b));
  return new Refused('changes-more', agent, misspelt?.number ?? null);
}

/** Past the size limit, every line added pushes another out of what crawlers read. */
export function assertReadWhole(file: RobotsFile): void {
  if (cutoffOf(file)) throw new Refused('too-large');
}
