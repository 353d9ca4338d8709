import { findCrawler } from '../../crawlers/catalogue.ts';
import type { Policy } from '../../crawlers/policy.ts';
import { policyFor, ruleSetFor } from '../../crawlers/policy.ts';
import { smallestEdit } from '../../robots/edits/textEdit.ts';
import { decodeUnreserved } from '../../robots/escapes.ts';
import type { Line } from '../../robots/line.ts';
import { RuleSet } from '../../robots/matcher/ruleSet.ts';
import { offsetsOf } from '../../robots/offsets.ts';
import { lineAt, type RobotsFile } from '../../robots/parse.ts';
import type { Reading } from '../../robots/readings.ts';
import { READINGS } from '../../robots/readings.ts';
import type { Rule } from '../../robots/rules.ts';
import { rulesOfLine } from '../../robots/rules.ts';
import { ROBOTS_PATH } from '../../robots/url.ts';
import { defineCheck, type Found, problem } from '../check.ts';
import { samplePath } from '../examples.ts';
import { rulesOf } from '../readers.ts';
import type { Run } from '../run.ts';
import { canJudge } from '../run.ts';

type Data = {
  cause: 'empty-disallow' | 'index-page' | 'escapes' | 'wildcard-length' | 'long-line' | 'cut-name';
};

type Cause = Data['cause'];

/** The crawler whose reading is compared with the standard one. */
const VENDORS = ['Googlebot', 'YandexBot'];

/** More than this would have to be paid for from the allowance of verdicts. */
const FEW_ALLOWS = 32;

/** The paths on which readings are most likely to part over a line. */
function probesFor({ value, field }: Line): string[] {
  const path = samplePath(value);
  const probes = [path];
  if (value.includes('%')) probes.push(decodeUnreserved(path));
  if (field === 'allow' && value.includes('/index.htm'))
    probes.push(path.slice(0, path.lastIndexOf('/') + 1));
  return probes;
}

/** Why two rules decide one path in two ways, and the line to blame; null when another problem covers it. */
function causeOf(
  file: RobotsFile,
  ruleSet: RuleSet,
  own: Rule | null,
  standard: Rule | null,
): [Cause, Line] | null {
  if (own?.implied) return [own.implied, lineAt(file, own.line)];
  const lines = [own, standard].flatMap((rule) => (rule ? [lineAt(file, rule.line)] : []));
  const { maxLineBytes, maxPatternLength, wildcardsAddLength } = ruleSet.reading;
  const tests: [Cause, (line: Line) => boolean][] = [
    ['long-line', ({ value }) => value.length > Math.min(maxLineBytes, maxPatternLength)],
    [
      'escapes',
      ({ value }) => decodeUnreserved(value) !== value.replace(/%../g, (escape) => escape.toUpperCase()),
    ],
    ['wildcard-length', ({ value }) => !wildcardsAddLength && lines.length === 2 && /[*$]/.test(value)],
  ];
  for (const [cause, test] of tests) {
    const line = lines.find(test);
    if (line) return [cause, line];
  }
  return null;
}

function linesFollowed({ groups }: Policy): Line[] {
  return groups.flatMap(({ rules }) => rules);
}

/** Whether a reading may match other paths with a line than the standard one does. */
function mayMatchOtherwise(line: Line, reading: Reading): boolean {
  const { value, text } = line;
  const isLong = text.length * 3 > Math.min(reading.maxLineBytes, reading.maxPatternLength);
  return isLong || value === '' || value.includes('%') || value.includes('/index.htm');
}

/** Where all lines match alike, only their order can differ, and that shows only where an `Allow` matches. */
function* probesOf(lines: readonly Line[], reading: Reading): Generator<string> {
  const matchAlike = !lines.some((line) => mayMatchOtherwise(line, reading));
  const allows = lines.filter(({ field }) => field === 'allow').flatMap((line) => rulesOfLine(line, reading));
  if (matchAlike && (reading.wildcardsAddLength || allows.length === 0)) return;
  const opened = matchAlike && allows.length <= FEW_ALLOWS ? new RuleSet(allows, reading) : null;
  const seen = new Set<string>();
  for (const line of lines) {
    for (const path of probesFor(line)) {
      if (opened?.decide(path) !== null && seen.size < seen.add(path).size) yield path;
    }
  }
}

function* ruleDifferences(run: Run, agent: string): Generator<Found<Data>> {
  const { file } = run;
  const policy = policyFor(file, agent);
  const [lines, standardLines] = [linesFollowed(policy), linesFollowed(policyFor(file, agent, 'standard'))];
  const isSameLine = ({ number }: Line, at: number): boolean => number === standardLines[at]!.number;
  // Typos, odd names and the size limit make crawlers follow different lines, and have problems of their own.
  if (lines.length !== standardLines.length || !lines.every(isSameLine)) return;
  for (const path of probesOf(
    lines.map(({ number }) => lineAt(file, number)),
    READINGS[policy.reading],
  )) {
    if (!canJudge(run, agent, path)) return;
    const ruleSet = rulesOf(file, agent);
    const [own, standard] = [ruleSet.decide(path), ruleSetFor(file, agent, 'standard').decide(path)];
    const allowed = own?.allow ?? true;
    if (allowed === (standard?.allow ?? true) || path === ROBOTS_PATH) continue;
    const [cause, line] = causeOf(file, ruleSet, own, standard) ?? [];
    if (!cause || !line) continue;
    const fix =
      cause === 'empty-disallow' ? [smallestEdit(line.name, 'Allow', offsetsOf(file, line).nameFrom)] : null;
    yield problem(file, line, { cause }, { example: { path, agent, allowed }, fix });
  }
}

/** Google stops reading a name at its first digit or dot, so `Googlebot2` speaks to Googlebot. */
function* nameDifferences(file: RobotsFile): Generator<Found<Data>> {
  for (const line of file.lines) {
    if (line.field !== 'user-agent') continue;
    const [token = ''] = READINGS.google.tokensOf(line.value);
    const isCut = /^[\d.]|^[ \t]+[a-z]/i.test(line.value.slice(token.length));
    if (isCut && findCrawler(token)?.reading === 'google') yield problem(file, line, { cause: 'cut-name' });
  }
}

function find(run: Run): Iterable<Found<Data>> {
  const { file } = run;
  const found = [...VENDORS.flatMap((agent) => [...ruleDifferences(run, agent)]), ...nameDifferences(file)];
  return new Map(found.toReversed().map((difference) => [difference.line, difference])).values();
}

export const readingsDiffer = defineCheck({ id: 'readings-differ', severity: 'note', needs: 'file', find });
