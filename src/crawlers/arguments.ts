import type { RobotsFile } from '../robots/parse.ts';
import { READING_IDS, type ReadingId } from '../robots/readings.ts';

// The library's callers may have no types to stop them.

export function assertParsed(file: RobotsFile): void {
  if (!Array.isArray(file?.lines))
    throw new TypeError('Expected a parsed file. Pass the text through parse first.');
}

export function assertCrawler(agent: string, reading: ReadingId | undefined): void {
  if (typeof agent !== 'string')
    throw new TypeError('Expected the name of a crawler, such as "Googlebot" or "*".');
  if (reading !== undefined && !READING_IDS.includes(reading)) {
    throw new RangeError(`Unknown reading "${reading}". Use one of: ${READING_IDS.join(', ')}.`);
  }
}
