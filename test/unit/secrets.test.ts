import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough, Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { httpFetch } from '../../src/cli/httpFetch.ts';
import { run } from '../../src/cli/run.ts';
import { blockOrAllow } from '../../src/generate/blockOrAllow/blockOrAllow.ts';
import { readTyped } from '../../src/generate/blockOrAllow/choices.ts';
import { PLATFORMS, snippetFor } from '../../src/generate/removal/platforms.ts';
import { registerOf } from '../../src/generate/removal/register.ts';
import { parseTargets } from '../../src/generate/removal/target.ts';
import { crawl } from '../../src/live/crawl/crawl.ts';
import { withHeaders } from '../../src/live/extraHeaders.ts';
import { applyEdits } from '../../src/robots/edits/textEdit.ts';
import { parse } from '../../src/robots/parse.ts';
import { writeLink } from '../../src/workspace/link.ts';
import { packSource } from '../../src/workspace/packSource.ts';
import { newWorkspace } from '../../src/workspace/workspace.ts';
import { read } from '../support/importing.ts';
import { html, redirect, reply, startSite, stopSites } from '../support/testSite.ts';

const folder = mkdtempSync(join(tmpdir(), 'portero-secrets-'));
afterAll(() => {
  stopSites();
  rmSync(folder, { recursive: true });
});

const OPEN = 'User-agent: *\nDisallow:\n';
const CLOSED = 'User-agent: *\nDisallow: /reset\nDisallow: /account\nDisallow: /login\nDisallow: /*?\n';
const DOCUMENTS = ['/notices/a.pdf', '/notices/12', '/view.php?id=7'];
const LAYOUTS = ['U\tR', 'R\tU', 'U R', 'R U', 'U, R', 'U,R', 'U;R', 'U - R', 'R,2026-01-05,U'];

const secrets = fc.record({
  number: fc.integer({ min: 7_100_000, max: 7_999_999 }).map(String),
  caseForm: fc.constantFrom('EXP-N', 'EXP-N/2026'),
  layout: fc.constantFrom(...LAYOUTS),
  hasHeader: fc.boolean(),
  token: fc.stringMatching(/^([a-z][A-Z]\d){7}$/),
  person: fc.stringMatching(/^zq[a-z]{6}$/),
  password: fc.stringMatching(/^Zz\d([a-zA-Z\d][+/._-]?){8}k$/),
  header: fc.constantFrom('Authorization: Bearer ', 'Cookie: lang=en; sid=', 'X-Preview: '),
});

function logOf({ token, person }) {
  const line = (path, agent) =>
    `203.0.113.77 - ${person} [03/Mar/2026:10:00:00 +0000] "GET ${path} HTTP/1.1" 200 900 "-" "${agent}"`;
  const leaky = [`/reset?token=${token}&email=${person}%40example.org`, `/reset/${token}`];
  return [
    ...[...leaky, `/account/${person}/orders`].map((path) => line(path, 'Mozilla/5.0 Firefox/140.0')),
    ...[...leaky, '/notices/12'].map((path) => line(path.replace(token, `${token}x`), 'Googlebot/2.1')),
  ].join('\n');
}

/** What a command prints, and the report that it writes. */
async function commandOutput(...args) {
  const [stdout, stderr] = [new PassThrough(), new PassThrough()];
  const printed = Promise.all([text(stdout), text(stderr)]);
  const path = join(folder, 'report.html');
  const code = await run(
    [...args, '--report', path],
    { stdin: Readable.from([]), stdout, stderr, env: {} },
    '',
  );
  for (const stream of [stdout, stderr]) stream.end();
  const terminal = (await printed).join('');
  expect(code, terminal).not.toBe(2);
  return { terminal, report: readFileSync(path, 'utf8') };
}

test('no reference, visitor’s secret or header gets into what is handed on', {
  timeout: 120_000,
}, async () => {
  const { origin, routes } = await startSite({ '/robots.txt': OPEN });
  const property = fc.asyncProperty(secrets, async (planted) => {
    const { number, caseForm, layout, hasHeader, token, person, password, header } = planted;
    const row = (url, reference) => layout.replace('R', reference).replace('U', url);
    const rows = DOCUMENTS.map((path) => row(origin + path, caseForm.replace('N', number)));
    const heading =
      hasHeader && !layout.includes(' ') ? [row('URL', 'Case').replace('2026-01-05', 'Date')] : [];
    const list = [...heading, ...rows].join('\n');
    const echo = encodeURIComponent(password);
    Object.assign(routes, {
      '/': html(`<a href="/notices/12">Notice</a><a href="/preview/${echo}/a">Preview</a>`),
      '/notices/a.pdf': reply(200, '%PDF', {
        'content-type': 'application/pdf',
        link: `</a?k=${echo}>; rel=canonical`,
      }),
      '/notices/12': redirect(`/login?token=${echo}`),
    });
    const files = { 'list.txt': list, 'access.log': logOf(planted), 'open.txt': OPEN, 'closed.txt': CLOSED };
    for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
    const [listFile, logFile, open, closed] = Object.keys(files).map((name) => join(folder, name));

    const [name, value] = (header + password).split(': ');
    const network = withHeaders({ fetch: httpFetch }, origin, { [name]: value });
    const crawled = await crawl(origin, network, { robotsText: OPEN, paths: DOCUMENTS, followsLinks: true });
    const [register, log] = [(await read(list)).source, (await read(files['access.log'])).source];
    const { fragment } = await writeLink(
      newWorkspace({ sources: [register, log, crawled.source].map(packSource) }),
    );
    const link = inflateSync(Buffer.from(fragment.split('.')[2], 'base64url')).toString();

    const targets = [...parseTargets(list).targets, ...registerOf([register], [origin]).targets];
    const code = JSON.stringify(PLATFORMS.map((platform) => snippetFor(platform, targets)));
    const request = {
      targets: readTyped(rows.join('\n'), 'page', false, []).targets,
      allow: false,
      agents: 'all',
    };
    const robots = applyEdits(OPEN, blockOrAllow(parse(OPEN), request).edits);

    const site = [origin, '--urls', listFile, '--header', header + password];
    const verified = await commandOutput('check', ...site, '--inspect', '--expect', 'noindex');
    const commands = [
      verified,
      await commandOutput('check', ...site, '--crawl', '--json'),
      await commandOutput('traffic', closed, logFile, '--json'),
      await commandOutput('diff', open, closed, '--urls', logFile),
    ];
    const reports = [(await commandOutput('check', closed, '--urls', logFile)).report];

    // Each output has the documents, so it is not for being empty that it has no secret.
    for (const output of [link, code, robots]) expect(output).toMatch(/notices.{1,4}a.{1,4}pdf/);
    expect(verified.report).toContain(caseForm.replace('N', number));
    for (const output of [link, code, robots, ...reports, ...commands.slice(2).flatMap(Object.values)])
      expect(output).not.toContain(number);
    for (const output of [link, code, robots, ...reports, ...commands.flatMap(Object.values)])
      for (const secret of [token, person, password, echo, '203.0.113.77'])
        expect(output).not.toContain(secret);
  });
  await fc.assert(property, { numRuns: Number(process.env.RUNS ?? 12), endOnFailure: true });
});
