import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { holdsTrailer } from '../../../../src/site/import/gzip.ts';
import { ImportError } from '../../../../src/site/import/importError.ts';
import { kindOf } from '../../../../src/site/import/kindOf.ts';
import { casePath } from '../../../support/files.ts';
import { factsIn, failureOf, read, zip } from '../../../support/importing.ts';
import { BROWSER, GOOGLEBOT, logLine, requestsIn } from '../../../support/logs.ts';

const RANGES = [{ agents: ['Googlebot'], prefixes: ['66.249.66.0/27'] }];
const sample = (name) => readFileSync(casePath(`logs/${name}`), 'utf8');
const rowsOf = async (content, options = { ranges: RANGES }) =>
  requestsIn((await read(content, options)).source);

describe.each(readdirSync(casePath('logs')))('%s', (name) => {
  test('gives the same requests', async () => {
    expect(await rowsOf(sample(name))).toEqual([
      '/ Googlebot 2026-11-30 2xx verified 1 5000',
      '/a%C3%B1o/x.pdf Googlebot 2026-11-30 2xx verified 1 90000',
      '/blog/a GPTBot 2026-12-02 2xx claimed 1 6000',
      '/blog/a bingbot 2026-12-02 3xx claimed 1 0',
      '/gone ExampleBot 2026-12-02 4xx claimed 1 300',
      '/robots.txt GPTBot 2026-11-30 2xx claimed 1 80',
      '/tienda?page=2&sort=price GPTBot 2026-12-02 2xx claimed 1 7000',
      '/tienda?sort=price Googlebot 2026-11-30 2xx forged 1 7000',
    ]);
    expect(await kindOf(new Blob([sample(name)]))).toBe('urls');
  });

  test('counts people among the hits, and keeps no address, header or line', async () => {
    const { source } = await read(`${sample(name)}198.51.100.77 ana broken line\n`);
    expect(source.lists.flatMap(({ columns }) => columns.hits.values).reduce((a, b) => a + b)).toBe(10);
    expect(source.skipped).toMatchObject([{ reason: 'not-a-request', count: 1 }]);
    expect(JSON.stringify(source)).not.toMatch(/\d+\.\d+\.\d+\.\d+|db8|Mozilla|compatible|ana /);
  });
});

describe('finds the fields by name and content', () => {
  const line = logLine({ path: '/a?b=1+2', time: '30/Nov/2026:23:30:00 -0100' }).trim();
  const record = {
    when: '2026-12-01T00:30:00Z',
    who: '66.249.66.1',
    what: '/a?b=1+2',
    browser: GOOGLEBOT,
    code: 200,
    size: 512,
  };
  const csv = (time, delimiter = ',') =>
    [
      ['Date', 'Client IP', 'Method', 'URL', 'Referer', 'Status', 'Bytes', 'User Agent'],
      [time, '66.249.66.1', 'GET', '/a?b=1+2', '/from', 200, 512, `"${GOOGLEBOT}"`],
    ]
      .map((cells) => cells.join(delimiter))
      .join('\r\n');

  test.each(
    Object.entries({
      syslog: `Dec  1 00:30:00 10.1.1.1 nginx[812]: ${line}`,
      'syslog with its own time zone': `<190>1 2026-11-30T16:30:00-08:00 web nginx 812 - - ${line}`,
      'docker compose': `web-1  | ${line}`,
      'Kubernetes, with JSON': `2026-12-01T00:30:00.1Z stdout F ${JSON.stringify(record)}`,
      journald: JSON.stringify({ _HOSTNAME: 'web.internal', _EXE: '/usr/sbin/nginx', MESSAGE: line }),
      'JSON with unknown keys': JSON.stringify(record),
      'a JSON array': JSON.stringify([record]),
      'an indented array under a key': `\n${JSON.stringify({ total: 1, rows: [record] }, null, 2)}`,
      'indented objects': JSON.stringify(record, null, 2),
      'nested JSON': JSON.stringify({
        timestamp: 1796085000000,
        httpRequest: {
          requestUrl: 'https://example.com/a?b=1+2',
          referer: '/from',
          status: 200,
          responseSize: '512',
          userAgent: GOOGLEBOT,
          remoteIp: '66.249.66.1',
        },
      }),
      'key=value': `time=2026-12-01T00:30:00Z ip=66.249.66.1 method=GET path="/a?b=1+2" status=200 bytes=512 ua="${GOOGLEBOT}"`,
      LTSV: `time:[30/Nov/2026:23:30:00 -0100]\thost:66.249.66.1\treq:GET /a?b=1+2 HTTP/1.1\tstatus:200\tsize:512\tua:${GOOGLEBOT}`,
      'an ISO time': line.replace(/\[.*?\]/, '[2026-11-30T23:30:00-01:00]'),
      'a time in two words': line.replace(/\[.*?\]/, '2026-12-01 00:30:00'),
      'a proxy that forwards the address': `${line.replace('66.249.66.1', '10.0.0.7')} "203.0.113.5, 66.249.66.1, 172.64.0.9"`,
      'more fields at the end': `${line} rt=0.004 "-" 17`,
      HAProxy: `Dec  1 00:30:00 lb haproxy[14]: 66.249.66.1:333 [01/Dec/2026:00:30:00.655] in web/a 1/0/3/6/10 200 512 - - ---- 1/1/1/1/0 0/0 {example.com|${GOOGLEBOT}|https://from.example/} {text/html} "GET /a?b=1+2 HTTP/1.1"`,
      Envoy: `[2026-12-01T00:30:00.310Z] "GET /a?b=1+2 HTTP/2" 200 - 0 512 226 100 "66.249.66.1" "${GOOGLEBOT}" "cc21d9b0" "example.com" "10.0.2.1:80"`,
      'Akamai, with no first slash': JSON.stringify({
        reqTimeSec: '1796085000.5',
        cliIP: '66.249.66.1',
        statusCode: '200',
        bytes: '512',
        reqPath: 'a',
        queryStr: 'b=1+2',
        UA: encodeURIComponent(GOOGLEBOT),
      }),
      'much padding': `${'\0'.repeat(1_200_000)}${line}`,
      CSV: csv('2026-12-01 00:30:00'),
      'CSV with a title and semicolons': `Access log\r\n\r\n${csv('01.12.2026 00:30', ';')}`,
      'CSV with the month by name': csv('"Nov 30, 2026 @ 11:30:00 PM -01:00"'),
      'CSV with a spreadsheet’s numbers': csv('46357.020833').replace(',200,512,', ',2.00E+02,5.12E+02,'),
      'CSV with a mail date': csv('"Tue, 01 Dec 2026 00:30:00 GMT"'),
      'CSV around whole lines': `timestamp,message\n1796085000000,"${line.replaceAll('"', '""')}"`,
      'CSV in Spanish': `Fecha;Hora;Dirección IP;Ruta;Código;Tamaño;Agente de usuario\n2026-12-01;00:30;66.249.66.1;/a?b=1+2;200;512;"${GOOGLEBOT}"`,
    }),
  )('%s', async (_name, content) => {
    expect(await rowsOf(content)).toEqual(['/a?b=1+2 Googlebot 2026-12-01 2xx verified 1 512']);
  });

  test('takes the order of day and month from any line, and says when none shows it', async () => {
    const later = (date) => `\n${csv(date).split('\r\n')[1].replace('/a?b=1+2', '/z')}`;
    expect((await rowsOf(csv('01/12/2026') + later('13/12/2026')))[0]).toContain('2026-12-01');
    expect((await rowsOf(csv('01/12/2026') + later('01/13/2026')))[0]).toContain('2026-01-12');
    const { source } = await read(csv('01/12/2026'));
    expect([requestsIn(source)[0], source.logGaps]).toEqual([
      expect.stringContaining('undated'),
      ['date-order'],
    ]);
  });

  test('takes an export that has already counted', async () => {
    expect(await rowsOf(`URL,User agent,Hits\n/a,GPTBot/1.0,"1,204"\n`)).toEqual([
      '/a GPTBot undated unknown hidden 1204 0',
    ]);
  });

  test('leaves alone the tables and JSON that are no log', async () => {
    const crawl =
      'Address,Status Code,Title,Size,Crawl Timestamp\nhttps://example.com/,200,Our robot,10,2026-12-01 10:00:00\n';
    expect((await read(crawl)).source.format).not.toBe('log');
    expect(await failureOf('[{"url":"/a","status":200,"date":"2026-12-01"}]')).toEqual({ id: 'json' });
  });
});

describe('a table is a log', () => {
  test.each([
    'Case,Date,URL\nEXP-100/2026,2026-01-13,https://example.com/a.pdf\nEXP-101/2026,2026-01-14,https://example.com/b.pdf\n',
    'Agent,Date,URL,Status\nEXP-100/2026,2026-01-13,https://example.com/a.pdf,200\n',
    'https://example.com/a.pdf\tEXP-100/2026\nhttps://example.com/b.pdf\tBOT-101/2026\n',
    'Method,URL,Date\nPOST,https://example.com/a.pdf,2026-01-13\n',
    'Address,Status Code,Indexability,IP Address,Date\nhttps://example.com/,200,Indexable,192.0.2.1,2026-01-13\n',
  ])('only with real evidence: %s', async (content) => {
    expect((await read(content)).format).toBe('table');
  });

  test('or is not, when the user says so', async () => {
    const bare = 'Day;URL\n2026-01-13;/a\n2026-01-14;/a\n';
    expect(await read(bare, { readAs: 'log' })).toMatchObject({ format: 'log', hits: { '/a': 2 } });
    expect((await read('[{"url":"/a"}]', { readAs: 'log' })).hits).toEqual({ '/a': 1 });
    expect(await read('URL,User agent\n/a,GPTBot/1.0\n', { readAs: 'list' })).toMatchObject({
      format: 'table',
      pages: ['/a'],
    });
  });
});

test.each([
  ['', (host) => `${host} `],
  [' behind syslog', (host) => `Dec  1 10:00:00 web.example nginx: ${host} `],
])('a leading host with no port names the site%s', async (_, prefixOf) => {
  const hosts = ['_', '_', '_', '_', 'localhost', 'localhost', 'localhost', 'a.example', 'b.example'];
  const { hits } = await read(hosts.map((host) => prefixOf(host) + logLine({})).join(''));
  expect(hits).toEqual({ '/': 7, 'https://a.example/': 1, 'https://b.example/': 1 });
});

test('says that sizes are missing when no line has one', async () => {
  expect((await read(logLine({}).replace(' 512 ', ' - '))).source.logGaps).toEqual(['bytes']);
});

test('a URL is missing if all who asked got 404 or 410', async () => {
  const lines = [
    ['/a', 404],
    ['/a', 410],
    ['/b', 200],
    ['/b', 404],
  ].map(([path, status]) => logLine({ path, status, header: BROWSER }));
  expect(factsIn((await read(lines.join(''))).source, 'served')).toEqual({ '/a': 1, '/b': 2 });
});

test('people’s URLs leave room for crawlers’', async () => {
  const people = ['/a?fbclid=1', '/a?fbclid=2', '/a?fbclid=3', '/c?x=1'].map((path) =>
    logLine({ path, header: BROWSER }),
  );
  const { hits, source } = await read([...people, logLine({ path: '/b?x=1' }), people[0]].join(''), {
    room: 1_000_001,
  });
  expect(hits).toEqual({ '/a?fbclid=1': 2, '/a': 2, '/c': 1, '/b?x=1': 1 });
  expect(source.logGaps).toContain('peoples-urls');
  expect((await read(people.join('') + logLine({ path: '/b' }), { room: 1 })).pages).toEqual(['/b']);
});

test.each([
  ['bz2', Buffer.from('BZh91AY&SY\x01\x02')],
  ['zst', Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 4])],
  ['xz', Buffer.from('\xfd7zXZ\0\0', 'latin1')],
  ['tar', gzipSync(`${'access.log'.padEnd(257, '\0')}ustar  \0`.padEnd(512, '\0') + logLine({}))],
])('names a packing that it does not read: %s', async (packing, content) => {
  expect([await failureOf(content), await kindOf(new Blob([content]))]).toEqual([
    { id: 'packed', packing },
    'urls',
  ]);
});

test('rotated and gzipped logs add up', async () => {
  const line = logLine({ path: '/a' });
  const archive = zip({
    'access.log': logLine({ path: '/a', time: '01/Dec/2026:11:00:00 +0000' }),
    'access.log.2.gz': gzipSync(line + line),
    'error.log': NGINX_ERROR,
  });
  expect(await rowsOf(archive)).toEqual(['/a Googlebot 2026-12-01 2xx verified 3 1536']);
  expect(await rowsOf(gzipSync(line + line))).toEqual(['/a Googlebot 2026-12-01 2xx verified 2 1024']);
});

test('a log with no user agent gives hits, and says what is missing', async () => {
  const { source } = await read(
    '192.0.2.1 - - [01/Dec/2026:10:00:00 +0000] "GET /a HTTP/1.0" 200 5\n'.repeat(2),
  );
  expect(source).toMatchObject({ logGaps: ['user-agent'], lists: [{ columns: { hits: { values: [2] } } }] });
  expect(source.lists[0].requests).toBeUndefined();
});

const NGINX_ERROR =
  '2026/12/01 10:00:00 [error] 31#31: *1 open() "/srv/a" failed (2: No such file or directory), client: 192.0.2.1, server: _, request: "GET /a HTTP/1.1", host: "example.com"\n';

test.each([
  NGINX_ERROR,
  '[Tue Dec 01 10:00:00.123456 2026] [core:error] [pid 7] [client 192.0.2.1:4] AH00126: Invalid URI in request GET /a HTTP/1.1\n',
  '{"level":"error","ts":1796119200.1,"logger":"http.log.error","msg":"refused","request":{"remote_ip":"192.0.2.1","method":"GET","uri":"/a"},"status":502}\n',
  '#Software: Microsoft HTTP API 2.0\n#Fields: date time c-ip cs-method cs-uri sc-status s-siteid s-reason s-queuename\n',
])('names an error log as one: %s', async (content) => {
  expect(await failureOf(content)).toEqual({ id: 'error-log' });
});

test("a container's errors among its requests are not counted twice", async () => {
  expect(await rowsOf(NGINX_ERROR.repeat(5) + logLine({ path: '/a', status: 404 }))).toEqual([
    '/a Googlebot 2026-12-01 4xx verified 1 512',
  ]);
});

describe('accuses nobody', () => {
  const identitiesOf = async (lines) => {
    const { source } = await read(lines.map(logLine).join(''), { ranges: RANGES });
    return [requestsIn(source).map((row) => row.split(' ')[4]), source.logGaps];
  };

  test.each(['10.0.0.1', '::1', '162.158.1.1', '203.0.113.9'])(
    'when all come from the proxy at %s',
    async (address) => {
      expect(await identitiesOf([{ address }, { address, header: BROWSER }])).toEqual([
        ['hidden'],
        ['address'],
      ]);
    },
  );

  test('whose address a proxy hides, and neither believes nor accuses a visitor who says that it forwards Googlebot', async () => {
    const lines = [
      { path: '/a' },
      { path: '/b', address: '127.0.0.1' },
      { path: '/c', address: '203.0.113.9', end: ' "66.249.66.1"' },
      { path: '/d', address: '203.0.113.9', end: ' "203.0.113.10"' },
    ];
    expect(await identitiesOf(lines)).toEqual([['verified', 'hidden', 'hidden', 'forged'], undefined]);
  });

  test('behind any CDN that forwards the address', async () => {
    const lines = ['66.249.66.1', '66.249.66.1, 198.51.100.9', '203.0.113.9'].map((visitor, at) => ({
      path: `/${at}`,
      address: `151.101.1.${at + 1}`,
      end: ` "${visitor}"`,
    }));
    expect(await identitiesOf(lines)).toEqual([['verified', 'hidden', 'forged'], undefined]);
  });

  test('whose shortened address may be its operator’s', async () => {
    const lines = ['66.249.0.0', '66.0.0.0', '66.249.66.xxx', '203.0.0.0', '2001:db8::'].map(
      (address, at) => ({ path: `/${at}`, address }),
    );
    expect((await identitiesOf(lines))[0]).toEqual(['hidden', 'hidden', 'hidden', 'forged', 'forged']);
  });
});

test('any damage to a log gives requests that can be kept, or a clear refusal', async () => {
  const damage = fc.record({
    at: fc.nat(3000),
    cut: fc.nat(40),
    text: fc.oneof(
      fc.constantFrom('"', '\\', '\n', '\t', '{', '}', '[', ' ', ',', '%', '-1', '9'.repeat(30)),
      fc.string({ unit: 'binary' }),
    ),
  });
  const logs = readdirSync(casePath('logs')).map(sample);
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...logs), fc.array(damage, { maxLength: 12 }), async (log, damages) => {
      const damaged = damages.reduce(
        (text, { at, cut, text: put }) => text.slice(0, at) + put + text.slice(at + cut),
        log,
      );
      const outcome = await read(damaged, { ranges: RANGES }).catch((error) => error);
      if (outcome instanceof Error) {
        expect(outcome).toBeInstanceOf(ImportError);
        return;
      }
      const numbers = outcome.source.lists.flatMap(({ requests }) =>
        Object.values({ ...requests, crawlers: [] }).flatMap((values) => [...values]),
      );
      expect(numbers.filter((number) => !Number.isSafeInteger(number) || number < 0)).toEqual([]);
    }),
  );
});

test('a gzipped log of over 4 GB ends with only the low bits of its size', () => {
  const trailer = new Uint8Array(Uint32Array.of(7, 123).buffer);
  expect([123, 2 * 2 ** 32 + 123, 124].map((size) => holdsTrailer(trailer, 7, size))).toEqual([
    true,
    true,
    false,
  ]);
});

test('a path outside ASCII is not taken for a known one with the same low bytes', async () => {
  const { source } = await read(
    ['/a', '/a', '/a', '/\u0161', '/a', '/\u0161'].map((path) => logLine({ path })).join(''),
  );
  expect(source.lists[0]).toMatchObject({ paths: '/%C5%A1\n/a', columns: { hits: { values: [2, 4] } } });
});

test('times that differ only in their hour, minute or zone can be on different UTC days', async () => {
  const times = ['00:59:59 +0100', '01:00:00 +0100', '01:00:00 +0200', '05:29:59 +0530', '05:30:00 +0530'];
  const log = times.map(
    (time, at) => `192.0.2.1 - - [02/Dec/2026:${time}] "GET /${at} HTTP/1.1" 200 1 "-" "GPTBot/1.0"\n`,
  );
  expect((await rowsOf(log.join(''))).map((row) => row.split(' ')[2])).toEqual(
    [1, 2, 1, 1, 2].map((day) => `2026-12-0${day}`),
  );
});
