import { withCommas } from '../site/sources/numbers.ts';
import { REQUEST_FIELDS, type RequestTable } from '../site/sources/requests.ts';
import { type PackedSource, type Source, summaryOf } from '../site/sources/source.ts';
import { FORMAT_VERSION } from './migrations.ts';

const JSON_SLICE = 1_000_000;
const JSON_START = `{"version":${FORMAT_VERSION},`;

/** A table's numbers may be in typed arrays, which `JSON.stringify` would write as objects. */
function* requestParts(table: RequestTable): Generator<string | Blob> {
  yield `,"requests":{"crawlers":${JSON.stringify(table.crawlers)}`;
  for (const field of REQUEST_FIELDS) {
    yield new Blob([`,"${field}":[`, withCommas(table[field]), ']']);
  }
  yield '}';
}

/** A source's JSON in parts. Writing a million paths in one go would hold several copies of them at once. */
function* jsonParts({ lists, ...rest }: Source): Generator<string | Blob> {
  const unclosed = (value: object): string => JSON.stringify(value).slice(0, -1);
  yield `${JSON_START}${unclosed(rest).slice(1)},"lists":[`;
  for (const [at, { paths, requests, ...list }] of lists.entries()) {
    yield `${at > 0 ? ',' : ''}${unclosed(list)}`;
    if (requests) yield* requestParts(requests);
    yield ',"paths":"';
    for (let from = 0; from < paths.length; from += JSON_SLICE) {
      const escaped = JSON.stringify(paths.slice(from, from + JSON_SLICE)).slice(1, -1);
      yield paths.length > JSON_SLICE ? new Blob([escaped]) : escaped;
    }
    yield '"}';
  }
  yield ']}';
}

/** An IP address, or a request as a log writes it. Each part has a bounded length, so none backtracks far. */
const SIGN_OF_A_LOG = /\d\.\d{1,3}\.\d{1,3}\.\d|[\da-f]:[\da-f]{0,4}:[\da-f]|\b(?:GET|POST|HEAD)\b|HTTP\/\d/i;

/** A log that was not recognised as one leaves its lines among the skipped, with visitors' addresses and names. */
function withoutLogLines(source: Source): Source {
  const skipped = source.skipped.map((entries) => ({
    ...entries,
    samples: entries.samples.map((sample) =>
      source.format === 'log' || SIGN_OF_A_LOG.test(sample.text) ? { ...sample, text: '' } : sample,
    ),
  }));
  return { ...source, skipped };
}

/** Whatever is stored, or written to a link or a project file, has passed through here. */
export function packSource(unpacked: Source): PackedSource {
  const source = withoutLogLines(unpacked);
  return { summary: summaryOf(source), data: new Blob([...jsonParts(source)]) };
}

/** Whether a stored source can be used as it is. One of an older version must be migrated. */
export async function isPackedByThisVersion(data: Blob): Promise<boolean> {
  return (await data.slice(0, JSON_START.length).text()) === JSON_START;
}
