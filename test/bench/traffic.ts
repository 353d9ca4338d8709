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
import { shopLog } from '../support/shopLog.ts';
import { percentile } from './inputs.ts';

const LINES = 1_000_000;
const PRODUCTS = 80_000;
const ROUNDS = Number(process.env.ROUNDS ?? 5);
const COMMAND = join(import.meta.dirname, '../../lib/cli.js');
const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

/** Gives the number of crawlers' requests in it. */
function writeLog(path: string, lines: number): number {
  const file = openSync(path, 'w');
  let [chunk, crawled] = ['', 0];
  for (const line of shopLog(lines, PRODUCTS)) {
    if (line.includes(' "-" ')) crawled++;
    chunk += line;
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

function timePortero(folder: string, log: string, crawled: number) {
  const args = ['--import', REPORT_MEMORY, COMMAND, 'traffic', 'robots.txt', log, '--json'];
  const { seconds, stdout, stderr } = timed(process.execPath, args, folder);
  if (JSON.parse(stdout).requests !== crawled) throw new Error(`Expected ${crawled} requests from crawlers.`);
  return { seconds, megabytes: Number(stderr.trim().split('\n').at(-1)) / 1024 };
}

function timeGoAccess(folder: string, log: string): number {
  const { seconds } = timed(
    'goaccess',
    [log, '--log-format=COMBINED', '--no-progress', '-o', 'report.json'],
    folder,
  );
  const { general } = JSON.parse(readFileSync(join(folder, 'report.json'), 'utf8'));
  if (general.valid_requests !== LINES) throw new Error(`GoAccess read ${general.valid_requests} requests.`);
  return seconds;
}

/** The whole `portero traffic` command against GoAccess on one log, and on a log ten times as long. */
export function benchTraffic() {
  execFileSync('sh', [join(import.meta.dirname, '../../scripts/install-servers.sh')], { stdio: 'inherit' });
  const folder = mkdtempSync(join(tmpdir(), 'portero-traffic-'));
  try {
    writeFileSync(
      join(folder, 'robots.txt'),
      'User-agent: *\nDisallow: /cart\nDisallow: /*&sort=\n\nUser-agent: GPTBot\nDisallow: /\n',
    );
    const crawled = writeLog(join(folder, 'small.log'), LINES);
    const crawledInLarge = writeLog(join(folder, 'large.log'), 10 * LINES);
    const rounds = Array.from({ length: ROUNDS }, () => ({
      small: timePortero(folder, 'small.log', crawled),
      goAccess: timeGoAccess(folder, 'small.log'),
      large: timePortero(folder, 'large.log', crawledInLarge),
    }));
    const median = (figure) => Number(percentile(rounds.map(figure), 0.5).toFixed(1));
    return {
      logMegabytes: Math.round(statSync(join(folder, 'small.log')).size / 1e6),
      seconds: median(({ small }) => small.seconds),
      peakMegabytes: median(({ small }) => small.megabytes),
      goAccessSeconds: median(({ goAccess }) => goAccess),
      timesAsFast: median(({ small, goAccess }) => goAccess / small.seconds),
      timesAsFastByRound: rounds.map(({ small, goAccess }) => Number((goAccess / small.seconds).toFixed(1))),
      tenMillionSeconds: median(({ large }) => large.seconds),
      tenMillionPeakMegabytes: median(({ large }) => large.megabytes),
      growth: median(({ small, large }) => large.seconds / small.seconds),
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
