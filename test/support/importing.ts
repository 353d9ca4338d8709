import { gzipSync } from 'node:zlib';
import { strToU8, zipSync } from 'fflate';
import { importFile } from '../../src/site/import/importFile.ts';
import { indexabilityIfAllowed } from '../../src/site/pages/indexability.ts';
import { factAt } from '../../src/site/sources/columns.ts';
import { pathsOf } from '../../src/site/sources/source.ts';

export const urlsOf = (source, kind = 'page') =>
  source.lists
    .filter((list) => list.kind === kind)
    .flatMap((list) => [...pathsOf(list)].map((path) => list.origin + path));

/** One column of a source, by URL. Null when the source lacks it. */
export function factsIn(source, name) {
  const facts = source.lists
    .filter((list) => list.columns[name])
    .flatMap((list) =>
      [...pathsOf(list)].map((path, row) => [list.origin + path, factAt(list.columns[name], row)]),
    );
  return facts.length > 0 ? Object.fromEntries(facts) : null;
}

/** What a source says of each of its URLs, if robots.txt allows them all. */
export function indexabilitiesIn(source, agent = 'Googlebot', kinds = ['page']) {
  const [status, redirect, noindex, canonical] = ['status', 'redirect', 'noindex', 'canonical'].map((name) =>
    factsIn(source, name),
  );
  const empty = factsIn(source, 'empty');
  const factsOf = (url) => ({
    empty: empty?.[url],
    status: status?.[url] ?? 0,
    redirect: redirect?.[url] ?? '',
    noindex: noindex?.[url] ?? '',
    canonical: canonical?.[url] ?? '',
  });
  return Object.fromEntries(
    kinds
      .flatMap((kind) => urlsOf(source, kind))
      .map((url) => [url, indexabilityIfAllowed(factsOf(url), agent, Date.now())]),
  );
}

/** Imports text or bytes, and gives the result in a form that is easy to compare. */
export async function read(content, options = {}) {
  const { source, table } = await importFile(new Blob([content]), 'file', options);
  const pages = urlsOf(source);
  return {
    source,
    table,
    pages,
    format: source.format,
    assets: urlsOf(source, 'asset'),
    clicks: factsIn(source, 'clicks'),
    hits: factsIn(source, 'hits'),
    skipped: source.skipped.flatMap(({ reason, samples }) =>
      samples.map(({ line, file }) => `${reason} ${file ? `${file}:` : ''}${line}`),
    ),
  };
}

export const failureOf = (content, options = {}) =>
  read(content, options).then(
    () => null,
    (error) => error.failure ?? error,
  );

export const zip = (files, options = {}) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, data]) => [name, typeof data === 'string' ? strToU8(data) : data]),
    ),
    options,
  );

export const urlset = (urls) =>
  `<urlset>\n${urls.map((url) => `<url><loc>${url}</loc></url>\n`).join('')}</urlset>`;

/** A workbook with shared strings. A sheet is a list of rows, or the XML of its rows. */
export function xlsx(sheets, strings = []) {
  const cell = (value, column, row) => {
    const at = `r="${String.fromCharCode(65 + column)}${row + 1}"`;
    if (typeof value === 'number') return `<c ${at}><v>${value}</v></c>`;
    const index = strings.push(`<si><t>${value.replaceAll('&', '&amp;')}</t></si>`) - 1;
    return `<c ${at} t="s"><v>${index}</v></c>`;
  };
  const row = (cells, at) =>
    `<row r="${at + 1}">${cells.map((value, column) => cell(value, column, at)).join('')}</row>`;
  const names = Object.keys(sheets);
  const parts = Object.values(sheets).map((rows, at) => [
    `xl/worksheets/sheet${at}.xml`,
    `<worksheet><sheetData>${typeof rows === 'string' ? rows : rows.map(row).join('')}</sheetData></worksheet>`,
  ]);
  return zip({
    'xl/workbook.xml': `<workbook><sheets>${names.map((name, at) => `<sheet name="${name}" r:id="s${at}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((_, at) => `<Relationship Id="s${at}" Target="worksheets/sheet${at}.xml"/>`).join('')}<Relationship Id="t" Type="x/sharedStrings" Target="/xl/sharedStrings.xml"/></Relationships>`,
    'xl/sharedStrings.xml': `<sst>${strings.join('')}</sst>`,
    ...Object.fromEntries(parts),
  });
}

/** A small workbook in which every row names one shared string. */
export const workbookOfOneString = (text, rows) =>
  xlsx({ Pages: '<row><c t="s"><v>0</v></c></row>'.repeat(rows) }, [`<si><t>${text}</t></si>`]);

/** A small gzip file of many members, of 10 MB each once unpacked. */
export function gzipBomb(members = 60) {
  const member = gzipSync('/a/b\n'.repeat(2_000_000));
  return Buffer.concat(Array.from({ length: members }, () => member));
}
