export { type Matcher, type MatcherOptions, matcherFor, type Verdict } from './crawlers/matcher.ts';
export { type Decoded, decode, type Encoding } from './robots/decode.ts';
export type { Line } from './robots/line.ts';
export { parse, print, type RobotsFile } from './robots/parse.ts';
export type { ReadingId } from './robots/readings.ts';
