import type { Job } from '../import/job.ts';
import { forEachLine, type Text } from '../import/text.ts';
import { CombinedScanner } from './combinedScanner.ts';
import { fieldsOfJson, RecordSplitter } from './jsonRecords.ts';
import { fieldsOfRow, type LogLayout } from './layout.ts';
import { LineReader, requestOfFields } from './lineReader.ts';
import type { LoggedRequest } from './request.ts';
import { RequestCounter } from './requestCounter.ts';

type Visit = (request: LoggedRequest | null, line: number) => void;

async function readJson(text: Text, from: number, visit: Visit): Promise<void> {
  const splitter = new RecordSplitter();
  const visitRecord = (record: string, line: number): void =>
    visit(requestOfFields(fieldsOfJson(record) ?? []), line);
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
  const { forEachRow } = await import('../import/csv.ts');
  return forEachRow(text, delimiter, (cells, line, isCutOff) => {
    if (isCutOff) return visit(null, line);
    const isHeading = cells.every((cell, at) => cell.trim() === (headings[at] ?? ''));
    if (!isHeading && cells.some((cell) => cell.trim() !== ''))
      visit(requestOfFields(fieldsOfRow(headings, cells)), line);
  });
}

function readLines(text: Text, counter: RequestCounter, visit: Visit): Promise<void> {
  const reader = new LineReader();
  const scanner = new CombinedScanner();
  const visitLine = (line: string, number: number): void => {
    const request = reader.read(line);
    if (request !== 'comment') visit(request, number);
  };
  return forEachLine(text, visitLine, {
    load: (piece) => scanner.load(piece),
    take(from, to, number) {
      const isRead = !reader.hasHeadings && scanner.scan(from, to);
      if (isRead) counter.addScanned(scanner, number);
      return isRead;
    },
  });
}

/** Counts an access log's requests. The logs of one archive share a counter, and so add up. */
export async function readLog(text: Text, layout: LogLayout, job: Job): Promise<void> {
  job.formats.add('log');
  const counter = (job.requestCounter ??= new RequestCounter(job.urls, job.options));
  const visit: Visit = (request, line) => {
    // A line that is left out may hold an address or a user's name, so only its number is kept.
    if (request) counter.add(request, line);
    else job.urls.skip('not-a-request', line, '');
  };
  if (layout.kind === 'json') return readJson(text, layout.from, visit);
  return layout.kind === 'table' ? readTable(text, layout, visit) : readLines(text, counter, visit);
}
