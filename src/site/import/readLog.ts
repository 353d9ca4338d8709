import { LineReader, type Reading } from '../logs/lineReader.ts';
import { RequestCounter } from '../logs/requestCounter.ts';
import { ImportError } from './importError.ts';
import type { Job } from './job.ts';
import { RecordSplitter } from './jsonRecords.ts';
import type { LogLayout } from './logLayout.ts';
import { MAX_LINE_LENGTH, type Text } from './text.ts';

/** Rows are kept as JSON, and an engine's longest string holds about this many. */
const MAX_REQUEST_ROWS = 12_000_000;

type Visit = (reading: Reading, line: number) => void;

async function readJson(text: Text, from: number, visit: Visit): Promise<void> {
  const splitter = new RecordSplitter();
  const reader = new LineReader();
  const visitRecord = (record: string, line: number): void => visit(reader.readRecord(record), line);
  let toSkip = from;
  for await (const whole of text) {
    // The head that `from` was found in had no blank lines before it.
    const piece = toSkip === from ? whole.replace(/^\s*\n/, '') : whole;
    splitter.push(piece.slice(toSkip), visitRecord);
    toSkip = Math.max(0, toSkip - piece.length);
  }
  splitter.end(visitRecord);
}

async function readTable(
  text: Text,
  { headings, delimiter }: LogLayout & { kind: 'table' },
  visit: Visit,
): Promise<void> {
  const { forEachRow } = await import('./csv.ts');
  const reader = new LineReader(headings);
  return forEachRow(text, delimiter, (cells, line, isCutOff) => {
    if (isCutOff) return visit(null, line);
    const isHeading = cells.every((cell, at) => cell.trim() === (headings[at] ?? ''));
    if (!isHeading && cells.some((cell) => cell.trim() !== '')) visit(reader.readRow(cells), line);
  });
}

async function readLines(text: Text, visit: Visit): Promise<void> {
  const reader = new LineReader();
  let line = 0;
  const visitNext = (reading: Reading): void => visit(reading, ++line);
  let rest = '';
  for await (const piece of text) {
    const [first, last] = [piece.indexOf('\n') + 1, piece.lastIndexOf('\n') + 1];
    if (first > 0) {
      // Apart, since joining them would copy the piece.
      reader.readLines(rest + piece.slice(0, first), visitNext);
      reader.readLines(piece.slice(first, last), visitNext);
      rest = '';
    }
    // Logs that were joined can have `copytruncate`'s padding in the middle.
    rest += piece.slice(last).replaceAll('\0', '');
    if (rest.length > MAX_LINE_LENGTH) throw new ImportError({ id: 'long-line', line: line + 1 });
  }
  reader.readLines(rest, visitNext);
}

/** Counts an access log's requests. The logs of one archive share a counter, and so add up. */
export async function readLog(text: Text, layout: LogLayout, job: Job): Promise<void> {
  job.formats.add('log');
  const counter = (job.requestCounter ??= new RequestCounter(job.urls, job.options));
  counter.startLog();
  const visit: Visit = (reading, line) => {
    if (reading === 'passed') return;
    // A line that is left out may hold an address or a user's name, so only its number is kept.
    if (!reading || !counter.add(reading, line)) job.urls.skip('not-a-request', line, '');
    if (counter.rows > MAX_REQUEST_ROWS) throw new ImportError({ id: 'too-many-requests' });
  };
  if (layout.kind === 'json') return readJson(text, layout.from, visit);
  return layout.kind === 'table' ? readTable(text, layout, visit) : readLines(text, visit);
}
