import { subjectOf } from '../../src/analysis/subject.ts';
import { trafficReport } from '../../src/analysis/traffic.ts';
import { parse } from '../../src/robots/parse.ts';
import { importFile } from '../../src/site/import/importFile.ts';
import { finish } from '../../src/site/slices.ts';
import { logLine } from '../support/logs.ts';
import type { Shape } from './growth.ts';

const FILE = parse('User-agent: *\nDisallow: /cart');

async function report(log: Blob): Promise<string> {
  const imported = await importFile(log, 'bench').catch((error) => error);
  if (!imported.source) return imported.failure.id;
  return `${finish(trafficReport(subjectOf(FILE, [imported.source]))).requests} requests`;
}

const shape = (name: string, size: number, write: (size: number) => string): Shape => ({
  name: `log: ${name}`,
  size,
  make: (count) => new Blob([write(count)]),
  run: report,
});
const lines = (lineAt: (at: number) => string) => (count: number) =>
  Array.from({ length: count }, (_, at) => lineAt(at)).join('');

export const LOG_SHAPES: readonly Shape[] = [
  shape(
    'a new bot on each line',
    3000,
    lines((at) => logLine({ header: `Scan${at}Bot/1.0` })),
  ),
  shape(
    'a new parameter on each line',
    3000,
    lines((at) => logLine({ path: `/a?filter_${at}=1` })),
  ),
  shape(
    'a new loop of folders on each line',
    3000,
    lines((at) => logLine({ path: `/a${at}/a${at}/x` })),
  ),
  shape('one long header', 50_000, (size) => logLine({ header: 'like (a; '.repeat(size / 10) })),
  shape('one long query', 50_000, (size) => logLine({ path: `/a?${'a=&;'.repeat(size / 4)}` })),
  shape('unclosed quotes and brackets', 50_000, (size) => logLine({}) + '[a "\\{ '.repeat(size / 7)),
  shape('an array of JSON on one line', 3000, (count) =>
    JSON.stringify(
      Array.from({ length: count }, (_, at) => ({ uri: `/${at}`, ua: 'GPTBot/1.0', status: 200 })),
    ),
  ),
];
