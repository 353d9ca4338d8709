import { execFileSync, spawnSync } from 'node:child_process';
import {
  closeSync,
  mkdtempSync,
  openSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LAYOUTS } from '../support/logLayouts.ts';
import { shopRequests } from '../support/shopLog.ts';
import { percentile } from './inputs.ts';

const LINES = Number(process.env.LINES_A_LOG ?? 1_000_000);
const ROUNDS = Number(process.env.ROUNDS ?? 3);
/** `tenfold` is the combined layout with ten times the lines. */
const CHOSEN = process.env.LAYOUTS?.split(',') ?? [...Object.keys(LAYOUTS), 'tenfold'];
/** Those that are timed against another of Portero's, in place of GoAccess. */
const COMPARED_WITH = { caddy: 'json', tenfold: 'combined' };
const PRODUCTS = 80_000;
const COMMAND = join(import.meta.dirname, '../../lib/cli.js');
const REPORT_USAGE =
  'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))';

/** Gives the number of crawlers' requests in it. */
function writeLog(path: string, { head = '', line }, lines: number): number {
  const file = openSync(path, 'w');
  let [chunk, crawled] = [head, 0];
  for (const request of shopRequests(lines, PRODUCTS)) {
    if (request.referrer === '-') crawled++;
    chunk += `${line(request)}\n`;
    if (chunk.length < 1_000_000) continue;
    writeSync(file, chunk);
    chunk = '';
  }
  writeSync(file, chunk);
  closeSync(file);
  return crawled;
}

function timed(command: string, args: string[], cwd: string) {
  const start = performance.now();
  const { status, stdout, stderr, error } = spawnSync(command, args, {
    cwd,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  if (status !== 0) throw new Error(`${command} failed: ${error?.message ?? stderr}`);
  return { seconds: (performance.now() - start) / 1000, stdout, stderr };
}

function timePortero(folder: string, crawled: number) {
  const args = ['--import', REPORT_USAGE, COMMAND, 'traffic', 'robots.txt', 'access.log', '--json'];
  const { seconds, stdout, stderr } = timed(process.execPath, args, folder);
  if (JSON.parse(stdout).requests !== crawled) throw new Error(`Expected ${crawled} requests from crawlers.`);
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(stderr.trim().split('\n').at(-1));
  return { seconds, processorSeconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1024 };
}

function timeGoAccess(folder: string, format: string[]): number {
  const { seconds } = timed(
    'goaccess',
    ['access.log', ...format, '--no-progress', '-o', 'report.json'],
    folder,
  );
  const { general } = JSON.parse(readFileSync(join(folder, 'report.json'), 'utf8'));
  if (general.valid_requests !== LINES) throw new Error(`GoAccess read ${general.valid_requests} requests.`);
  return seconds;
}

function benchLayout(folder: string, name: string) {
  const layout = name === 'tenfold' ? { line: LAYOUTS.combined.line } : LAYOUTS[name];
  if (!layout) throw new Error(`No layout is called ${name}.`);
  const log = join(folder, 'access.log');
  const crawled = writeLog(log, layout, name === 'tenfold' ? 10 * LINES : LINES);
  const rounds = Array.from({ length: ROUNDS }, () => ({
    ...timePortero(folder, crawled),
    goAccess: layout.goAccess && timeGoAccess(folder, layout.goAccess),
  }));
  const median = (figure) => Number(percentile(rounds.map(figure), 0.5).toFixed(2));
  return {
    logMB: Math.round(statSync(log).size / 1e6),
    seconds: median(({ seconds }) => seconds),
    processorSeconds: median(({ processorSeconds }) => processorSeconds),
    peakMB: Math.round(median(({ megabytes }) => megabytes)),
    ...(layout.goAccess && {
      goAccessSeconds: median(({ goAccess }) => goAccess),
      timesAsFast: median(({ seconds, goAccess }) => goAccess / seconds),
    }),
  };
}

/** The whole `portero traffic` command on one shop's log in each layout, against GoAccess. */
export function benchTraffic() {
  execFileSync('sh', [join(import.meta.dirname, '../../scripts/install-servers.sh')], { stdio: 'inherit' });
  const folder = mkdtempSync(join(tmpdir(), 'portero-traffic-'));
  try {
    writeFileSync(
      join(folder, 'robots.txt'),
      'User-agent: *\nDisallow: /cart\nDisallow: /*&sort=\n\nUser-agent: GPTBot\nDisallow: /\n',
    );
    const rows = Object.fromEntries(CHOSEN.map((name) => [name, benchLayout(folder, name)]));
    for (const [name, other] of Object.entries(COMPARED_WITH)) {
      if (rows[name] && rows[other])
        rows[name].timesAsLong = `${(rows[name].seconds / rows[other].seconds).toFixed(1)} × ${other}`;
    }
    return rows;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
