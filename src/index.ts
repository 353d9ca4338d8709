export { type LintWithUrlsOptions as LintOptions, lintWithUrls as lint } from './analysis/lintWithUrls.ts';
export { type Access, type Audience, type Overview, overview } from './crawlers/audiences.ts';
export {
  type ChangedPath,
  type CompareOptions,
  type Comparison,
  compare,
} from './crawlers/compare.ts';
export { type Matcher, type MatcherOptions, matcherFor, type Verdict } from './crawlers/matcher.ts';
export type { Example as ProblemExample, Problem, ProblemId, Severity } from './lint/problem.ts';
export { type Decoded, decode, type Encoding } from './robots/decode.ts';
export type { TextEdit } from './robots/edits/textEdit.ts';
export type { Line } from './robots/line.ts';
export { type ParseOptions, parse, print, type RobotsFile } from './robots/parse.ts';
export type { ReadingId } from './robots/readings.ts';
