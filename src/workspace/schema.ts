import * as v from 'valibot';
import { MAX_URLS, newId, type Source } from '../site/sources/source.ts';
import { count, FIELD_NAMES, FIELDS, type Place, type Settings, strings } from './fields.ts';
import { FormatError } from './formatError.ts';
import { FORMAT_VERSION, migrate } from './migrations.ts';
import { isWellFormed, SourceSchema } from './sourceSchema.ts';
import { newWorkspace } from './workspace.ts';

/** The JSON that every format starts from. */
export type StoredSettings = { format: 'portero'; version: number } & Partial<
  Record<keyof Settings, unknown>
>;

/** The fields that go to a place. A baseline that equals the text is not repeated. */
export function writeSettings(workspace: Settings, place: Place = 'browser'): StoredSettings {
  const { baseline, text, lineEnding } = workspace;
  const values = {
    ...workspace,
    ...(baseline.text === text && baseline.lineEnding === lineEnding && { baseline: null }),
  };
  const names = FIELD_NAMES.filter((name) => FIELDS[name].goes.includes(place));
  return {
    format: 'portero',
    version: FORMAT_VERSION,
    ...Object.fromEntries(names.map((name) => [name, values[name]])),
  };
}

function read<Schema extends v.GenericSchema>(schema: Schema, data: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (!result.success) throw new FormatError('corrupt');
  return result.output;
}

const Head = v.looseObject({ format: v.literal('portero'), version: v.pipe(count, v.minValue(1)) });

/** The one way in for outside data, of any version. */
function current(data: unknown): Record<string, unknown> {
  if (!v.is(Head, data)) throw new FormatError('not-a-project');
  if (data.version > FORMAT_VERSION) throw new FormatError('newer-version');
  return migrate(data);
}

function settingsOf(document: Record<string, unknown>): Settings {
  const given = FIELD_NAMES.flatMap((name) => {
    const value = read<v.GenericSchema>(FIELDS[name].schema, document[name]);
    return value === null || value === undefined ? [] : [[name, value]];
  });
  return newWorkspace(Object.fromEntries(given) as Partial<Settings>);
}

function sourcesOf(document: Record<string, unknown>): Source[] {
  const sources = read(v.array(SourceSchema), document.sources);
  const lists = sources.flatMap((source) => source.lists);
  if (lists.some((list) => list.count > MAX_URLS)) throw new FormatError('too-large');
  if (!lists.every(isWellFormed)) throw new FormatError('corrupt');
  // Storage keeps one list for each id.
  const ids = new Set<string>();
  return sources.map((source) => {
    const id = ids.has(source.id) ? newId() : source.id;
    ids.add(id);
    return { ...source, id };
  });
}

/** The whole document of a link or a project file. */
export function readDocument(data: unknown): { settings: Settings; sources: Source[] } {
  const document = current(data);
  return { settings: settingsOf(document), sources: sourcesOf(document) };
}

/** Storage keeps the settings and each source apart, each with its version. */
export function readSettings(data: unknown): Settings {
  return settingsOf(current(data));
}

export function readStoredSource(data: unknown): Source {
  const { version } = read(v.object({ version: v.optional(count, 1) }), data);
  return sourcesOf(current({ format: 'portero', version, sources: [data] }))[0]!;
}

/** What a link says of the sources that it had to leave out. */
export function readOmitted(data: unknown): { ids: string[]; urls: number } | undefined {
  return read(v.object({ omitted: v.optional(v.object({ ids: strings, urls: count })) }), data).omitted;
}
