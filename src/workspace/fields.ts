import * as v from 'valibot';
import { PLATFORM_IDS } from '../generate/start/platformIds.ts';
import { withLineEnding } from '../robots/lineEnding.ts';
import { requestPath } from '../robots/url.ts';
import { CHECK_KINDS, CHECK_SUBJECTS } from '../site/checks/check.ts';
import { BASE_PATH } from './ownSite.ts';
import { VERSION_EVENTS } from './versions.ts';
import type { Workspace } from './workspace.ts';

/** A workspace without its URLs. */
export type Settings = Omit<Workspace, 'sources'>;

export type Place = 'browser' | 'project' | 'link';

interface Field<Value> {
  /** A field that a document may lack is `v.optional`, and then gets its value from `newWorkspace`. */
  readonly schema: v.GenericSchema<unknown, Value | null | undefined>;
  readonly goes: readonly Place[];
}

const EVERYWHERE: readonly Place[] = ['browser', 'project', 'link'];

export const strings = v.array(v.string());
export const count = v.pipe(v.number(), v.integer(), v.minValue(0));
/** A stranger's link could hold anything here, and origins are written into CSV cells, links and `Sitemap` lines. */
export const origin = v.pipe(v.string(), v.regex(/^(?:https?:\/\/[^\s/?#\p{C}]+)?$/u));

const lineEnding = v.picklist(['LF', 'CRLF', 'CR']);
const text = v.pipe(
  v.string(),
  v.transform((value) => withLineEnding(value, 'LF')),
);
const check = v.pipe(
  v.object({
    kind: v.picklist(CHECK_KINDS),
    agent: v.string(),
    about: v.picklist(CHECK_SUBJECTS),
    target: v.string(),
    name: v.optional(v.string()),
  }),
  v.check(({ about, target }) => about !== 'pattern' || /^[/*][^\0- #]*$/.test(target)),
  v.transform((read) => (read.about === 'url' ? { ...read, target: requestPath(read.target) } : read)),
);
/** A `Date` holds no later moment. */
const moment = v.pipe(count, v.maxValue(8.64e15));
const version = v.object({ text, lineEnding, dates: v.record(v.picklist(VERSION_EVENTS), moment) });
const generator = v.object({
  name: v.string(),
  text: v.string(),
  origin: v.optional(origin),
  env: v.optional(v.record(v.string(), v.string())),
  choices: v.optional(v.record(v.string(), v.boolean())),
});
const humansSection = v.array(v.array(v.object({ field: v.string(), value: v.string() })));

/** How each field of a workspace is read, and where it is written. For the URLs, `COLUMNS` does the same. */
export const FIELDS: { readonly [Name in keyof Settings]-?: Field<Settings[Name]> } = {
  name: { schema: v.string(), goes: EVERYWHERE },
  text: { schema: text, goes: EVERYWHERE },
  lineEnding: { schema: lineEnding, goes: EVERYWHERE },
  encoding: { schema: v.picklist(['utf-8', 'utf-16le', 'utf-16be', 'windows-1252']), goes: EVERYWHERE },
  // Source code is not for a link to hand on.
  generator: { schema: v.nullish(generator), goes: ['browser', 'project'] },
  agent: { schema: v.string(), goes: EVERYWHERE },
  origin: { schema: origin, goes: EVERYWHERE },
  basePath: { schema: v.optional(v.pipe(v.string(), v.regex(BASE_PATH))), goes: EVERYWHERE },
  includedOrigins: { schema: v.array(origin), goes: EVERYWHERE },
  absentSourceIds: { schema: v.optional(strings), goes: ['browser', 'link'] },
  baseline: { schema: v.nullable(v.object({ text, lineEnding })), goes: EVERYWHERE },
  platform: { schema: v.optional(v.fallback(v.picklist(['', ...PLATFORM_IDS]), '')), goes: EVERYWHERE },
  liveSince: { schema: v.optional(v.pipe(v.string(), v.regex(/^(?:\d{4}-\d\d-\d\d)?$/))), goes: EVERYWHERE },
  versions: { schema: v.optional(v.array(version)), goes: ['browser', 'project'] },
  checks: { schema: v.array(check), goes: EVERYWHERE },
  mutedProblems: { schema: strings, goes: EVERYWHERE },
  offersPublishing: { schema: v.optional(v.boolean()), goes: ['browser'] },
  comparedAgents: { schema: strings, goes: EVERYWHERE },
  humans: {
    schema: v.object({ team: humansSection, thanks: humansSection, site: humansSection }),
    goes: EVERYWHERE,
  },
};

export const FIELD_NAMES = Object.keys(FIELDS) as readonly (keyof Settings)[];
