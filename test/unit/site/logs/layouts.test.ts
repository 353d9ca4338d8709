import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LineReader } from '../../../../src/site/logs/lineReader.ts';
import { Key, Memo } from '../../../../src/site/logs/memo.ts';
import { read } from '../../../support/importing.ts';
import { LAYOUTS } from '../../../support/logLayouts.ts';
import { BROWSER, GOOGLEBOT, GPTBOT, logLine, requestsIn } from '../../../support/logs.ts';
import { shopRequests } from '../../../support/shopLog.ts';

describe('every layout gives the counts that the requests add up to', () => {
  const requests = [...shopRequests(1500, 200)];
  const googlebots = new Map();
  for (const { path, date, bytes } of requests.filter(({ header }) => header === GOOGLEBOT)) {
    const key = `${path} ${date.toISOString().slice(0, 10)}`;
    googlebots.set(key, (googlebots.get(key) ?? 0) + bytes);
  }

  test.each(Object.entries(LAYOUTS))('%s', async (_, { head = '', line }) => {
    const { source, hits } = await read(head + requests.map(line).join('\n'));
    const found = new Map();
    for (const [path, agent, day, , , , bytes] of requestsIn(source).map((row) => row.split(' '))) {
      if (agent === 'Googlebot')
        found.set(`${path} ${day}`, (found.get(`${path} ${day}`) ?? 0) + Number(bytes));
    }
    expect(found).toEqual(googlebots);
    expect([Object.values(hits).reduce((a, b) => a + b), source.logGaps]).toEqual([1500, undefined]);
  });
});

test('a plan that was learnt from other lines reads a line as it would be read alone', () => {
  const oneOf = fc.constantFrom;
  const request = fc.record({
    address: oneOf('66.249.66.1', '2001:db8::1', '::1'),
    date: fc.date({ min: new Date(2026, 0), max: new Date(2027, 0), noInvalidDate: true }),
    path: oneOf('/', '/a?b=1+2', '/año', '/a\\xC3\\xB1o', '/😀'),
    status: oneOf(200, 403),
    bytes: oneOf(0, 404, 51_200),
    referrer: oneOf('-', 'https://example.com/', 'bot.example', 'android-app://a.b/'),
    header: oneOf(GOOGLEBOT, GPTBOT, BROWSER, 'curl/8.1', 'WhatsApp', '-'),
  });
  const partsOf = ({ url, header, address, time, status, bytes }) => ({
    url,
    header,
    address,
    time,
    status,
    bytes,
  });
  fc.assert(
    fc.property(
      oneOf(...Object.values(LAYOUTS)),
      fc.array(request, { minLength: 150, maxLength: 150 }),
      ({ head = '', line }, requests) => {
        const readerOf = () => {
          const reader = new LineReader();
          reader.readLines(head, () => {});
          return reader;
        };
        const lines = requests.map(line);
        const together = [];
        readerOf().readLines(lines.join('\n'), (reading) => together.push(partsOf(reading)));
        expect(together).toEqual(lines.map((text) => partsOf(readerOf().readRecord(text))));
      },
    ),
    { numRuns: 24 },
  );
});

test('lines with other characters or escapes are counted, and lines keep their numbers', async () => {
  const lines = ['/a', '/año', '/a\\xC3\\xB1o', '/a'].map((path) => logLine({ path }));
  const { hits, skipped } = await read(`${lines.join('')}\nbroken\n${lines[0].trim()}`);
  expect(hits).toEqual({ '/a': 3, '/a%C3%B1o': 2 });
  expect(skipped).toEqual(['not-a-request 6']);
});

test('a memo keeps texts apart that differ in one byte, and forgets only the oldest', () => {
  const memo = new Memo();
  const view = new DataView(new ArrayBuffer(16));
  const keyOf = (number) => {
    view.setInt32(3, number);
    return new Key().add(view, 0, 7);
  };
  const numbers = Array.from({ length: 600_000 }, (_, at) => at);
  for (const number of numbers) memo.set(keyOf(number), number);
  const forgotten = numbers.filter((number) => memo.get(keyOf(number)) !== number);
  expect([forgotten.length, forgotten.at(-1)]).toEqual([2 ** 18, 2 ** 18 - 1]);
});
