import { DEFAULT_AGENT } from '../crawlers/catalogue.ts';
import type { Humans } from '../generate/humans.ts';
import type { PlatformId } from '../generate/start/platformIds.ts';
import type { Encoding } from '../robots/decode.ts';
import type { LineEnding } from '../robots/lineEnding.ts';
import type { NextSource } from '../robots/nextSource.ts';
import type { Check } from '../site/checks/check.ts';
import type { PackedSource } from '../site/sources/source.ts';
import type { PastVersion } from './versions.ts';

/** The version of the file that changes are measured from. */
export interface Baseline {
  /** With LF line ends. */
  readonly text: string;
  readonly lineEnding: LineEnding;
}

/** Everything that a user has made for one site. */
export interface Workspace {
  readonly name: string;
  /** With LF line ends. */
  readonly text: string;
  readonly lineEnding: LineEnding;
  /** What the file was opened from. It is always saved as UTF-8. */
  readonly encoding: Encoding;
  /** The Next.js `robots.ts` that the text was printed from, which takes its changes back. */
  readonly generator: NextSource | null;
  /** The crawler whose view is shown. */
  readonly agent: string;
  /** The scheme, host and port that the file is for; empty until it is known. */
  readonly origin: string;
  /** The folder of that origin that the site lives in, as `/` or `/blog/`. Its robots.txt is at the top all the same. */
  readonly basePath: string;
  /** Other origins whose URLs the user has chosen to judge by this file too. */
  readonly includedOrigins: readonly string[];
  readonly sources: readonly PackedSource[];
  /** What the site is built with; empty until it is known. */
  readonly platform: PlatformId | '';
  /** The UTC day since which the baseline has been the live file, as `2026-12-01`; empty when not stated. */
  readonly liveSince: string;
  /** Sources that the link it came from left out. A link sent back names them, and so regains them there. */
  readonly absentSourceIds: readonly string[];
  readonly baseline: Baseline;
  readonly versions: readonly PastVersion[];
  readonly checks: readonly Check[];
  readonly mutedProblems: readonly string[];
  /** Whether a bar offers to publish the file, as it does from Start until the first download or until it is dismissed. */
  readonly offersPublishing: boolean;
  /** The table's columns. With none, it has one for each main audience. */
  readonly comparedAgents: readonly string[];
  readonly humans: Humans;
}

/** A workspace whose baseline is its text, unless another is given. */
export function newWorkspace(fields: Partial<Workspace>): Workspace {
  const { text = '', lineEnding = 'LF' } = fields;
  return {
    name: '',
    text,
    lineEnding,
    encoding: 'utf-8',
    generator: null,
    agent: DEFAULT_AGENT,
    origin: '',
    basePath: '/',
    includedOrigins: [],
    sources: [],
    absentSourceIds: [],
    platform: '',
    liveSince: '',
    baseline: { text, lineEnding },
    versions: [],
    checks: [],
    mutedProblems: [],
    offersPublishing: false,
    comparedAgents: [],
    humans: { team: [], thanks: [], site: [] },
    ...fields,
  };
}
