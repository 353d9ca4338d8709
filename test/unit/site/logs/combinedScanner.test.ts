import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CombinedScanner } from '../../../../src/site/logs/combinedScanner.ts';
import { combinedRequest } from '../../../../src/site/logs/textLine.ts';
import { read } from '../../../support/importing.ts';
import { BROWSER, GOOGLEBOT, GPTBOT, logLine, requestsIn } from '../../../support/logs.ts';

const oneOf = fc.constantFrom;
const ordinaryLine = fc
  .record({
    address: oneOf('66.249.66.1', '203.0.113.9', '10.0.0.1', '2001:db8::1'),
    user: oneOf('-', 'ana', 'a[b"c'),
    day: oneOf('30/Nov/2026', '01/Dec/2026', '01/Dec/2025', '01/Nov/2026'),
    clock: oneOf('00:10:00', '00:10:59', '00:40:00', '23:30:07'),
    zone: oneOf('+0000', '-0100', '+0030', '+0100'),
    method: oneOf('GET', 'HEAD', 'PROPFIND'),
    path: oneOf('/', '/a', '/a?b=1+2', '/a%c3%b1o', '/a%C3%B1o', '/a#b', '/abcdefgh', '/abcdefghi'),
    version: oneOf('1.1', '2', '2.0'),
    status: oneOf('200', '301', '403', '000'),
    size: oneOf('0', '512', '-', '9'.repeat(20)),
    referrer: oneOf('-', '', 'https://example.com/a b'),
    header: oneOf(GOOGLEBOT, GPTBOT, BROWSER, '-', ''),
    end: oneOf('', ' "-"', ' "66.249.66.2"', ' "203.0.113.7, 10.0.0.2"'),
  })
  .map(
    (it) =>
      `${it.address} - ${it.user} [${it.day}:${it.clock} ${it.zone}] "${it.method} ${it.path} HTTP/${it.version}" ${it.status} ${it.size} "${it.referrer}" "${it.header}"${it.end}`,
  );
const damagedLine = fc
  .tuple(ordinaryLine, fc.nat(250), oneOf(0, 1, 3, 250), oneOf('', ' ', '"', '\\', ']', '7', 'ñ', '😀', '\t'))
  .map(
    ([line, at, cut, put]) => line.slice(0, at % line.length) + put + line.slice((at % line.length) + cut),
  );

const withoutSeconds = (time) => time.slice(0, 17) + time.slice(20);

/** What one scanner makes of each line, or null. */
function scanned(pieces) {
  const scanner = new CombinedScanner();
  return pieces.flatMap((lines) => {
    scanner.load(lines.map((line) => `${line}\n`).join(''));
    let to = -1;
    return lines.map((line) => {
      const from = to + 1;
      to = from + line.length;
      if (!scanner.scan(from, to)) return null;
      const spelt = (start, end) => Buffer.from(scanner.bytes.buffer, start, end - start).toString();
      const { address, forwardedFor, status, size } = scanner;
      return {
        target: spelt(scanner.targetFrom, scanner.targetTo),
        header: spelt(scanner.headerFrom, scanner.headerTo),
        time: withoutSeconds(scanner.time),
        address,
        forwardedFor,
        status,
        size: Math.min(size, 2 ** 40),
      };
    });
  });
}

function expectedOf(line) {
  const { target, header, time, address, forwardedFor, status, bytes } = combinedRequest(line);
  const size = Math.min(Number(bytes) || 0, 2 ** 40);
  return { target, header, time: withoutSeconds(time), address, forwardedFor, status: Number(status), size };
}

test('takes every ordinary line, whatever its neighbours, and reads any that it takes as the expression does', () => {
  const line = fc.oneof(
    ordinaryLine.map((text) => ({ text, isOrdinary: true })),
    damagedLine.map((text) => ({ text, isOrdinary: false })),
  );
  fc.assert(
    fc.property(fc.array(fc.array(line)), (pieces) => {
      const results = scanned(pieces.map((lines) => lines.map(({ text }) => text)));
      const expected = pieces
        .flat()
        .map(({ text, isOrdinary }, at) => (isOrdinary || results[at] ? expectedOf(text) : null));
      expect(results).toEqual(expected);
    }),
    { numRuns: 300 },
  );
});

test('a log gives the same counts whether its lines are scanned or, as Docker’s records, are not', async () => {
  const options = { ranges: [{ agents: ['Googlebot'], prefixes: ['66.249.66.0/27'] }] };
  const countsOf = async (lines) => {
    const { source, hits } = await read(`${lines.join('\n')}\n`, options);
    return { hits, requests: requestsIn(source), repeats: source.duplicates, gaps: source.logGaps };
  };
  await fc.assert(
    fc.asyncProperty(fc.array(ordinaryLine, { minLength: 40, maxLength: 80 }), async (lines) => {
      const records = lines.map((log) => JSON.stringify({ log, stream: 'stdout' }));
      expect(await countsOf(lines)).toEqual(await countsOf(records));
    }),
    { numRuns: 20 },
  );
});

test('a line that it declines is still counted, and lines keep their numbers', async () => {
  const lines = ['/a', '/año', '/a\\xC3\\xB1o', '/a'].map((path) => logLine({ path }));
  const { hits, skipped } = await read(`${lines.join('')}broken\n${lines[0].trim()}`);
  expect(hits).toEqual({ '/a': 3, '/a%C3%B1o': 2 });
  expect(skipped).toEqual(['not-a-request 5']);
});
