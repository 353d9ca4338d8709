/** Links, project files and browser storage share it. docs/contributing/formats.md says when to raise it. */
export const FORMAT_VERSION = 3;

/** JSON that no schema has seen yet. A step passes on whatever it does not understand, for the schema to refuse. */
type Json = Record<string, unknown>;

function mapItems(list: unknown, change: (item: Json) => Json): unknown {
  return Array.isArray(list) ? list.map((item: unknown) => change(Object(item) as Json)) : list;
}

/** Version 1 gave a source one weight, told a sitemap's pages by its format, and kept the text of a log's bad lines. */
function sourceV1ToV2({ weightKind, ...source }: Json): Json {
  const isSitemap = source.format === 'sitemap' || source.format === 'feed';
  const lists = mapItems(source.lists, ({ weights, ...list }) => {
    const columns: Json = {};
    if (typeof weightKind === 'string' && weights) columns[weightKind] = { values: weights };
    if (isSitemap && list.kind === 'page' && typeof list.paths === 'string') {
      // A path takes a character at least, so a false count cannot ask for more memory than the list has.
      const length = Math.min(Number(list.count), list.paths.length);
      columns.inSitemap = { values: Array.from({ length }, () => 1) };
    }
    return { ...list, columns };
  });
  const skipped = mapItems(source.skipped, (entries) =>
    entries.reason === 'not-a-request' || source.format === 'log'
      ? { ...entries, samples: mapItems(entries.samples, (sample) => ({ ...sample, text: '' })) }
      : entries,
  );
  return { ...source, importedAt: null, lists, skipped };
}

/** Version 1 checked one URL's verdict. */
function checkV1ToV2({ path, agent, allowed }: Json): Json {
  const kind = typeof allowed === 'boolean' ? (allowed ? 'allowed' : 'blocked') : undefined;
  return { kind, agent, about: 'url', target: path };
}

/** The first takes a document from version 1 to version 2, and so on. Each must work with or without `sources`. */
const MIGRATIONS: readonly ((document: Json) => Json)[] = [
  (document) => ({
    ...document,
    sources: mapItems(document.sources, sourceV1ToV2),
    checks: mapItems(document.checks, checkV1ToV2),
  }),
  // Version 3 only adds fields, which have defaults.
  (document) => document,
];

/** A document of any version, or a stored part of one, as the current version would have it. */
export function migrate(document: Json & { readonly version: number }): Json {
  const steps = MIGRATIONS.slice(document.version - 1);
  return { ...steps.reduce<Json>((older, step) => step(older), document), version: FORMAT_VERSION };
}
