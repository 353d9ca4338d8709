import { findCrawler } from '../../crawlers/catalogue.ts';
import { policyFor, ruleSetFor } from '../../crawlers/policy.ts';
import { smallestEdit } from '../../robots/edits/textEdit.ts';
import { decodeUnreserved } from '../../robots/escapes.ts';
import type { Line } from '../../robots/line.ts';
import { RuleSet } from '../../robots/matcher/ruleSet.ts';
import { offsetsOf } from '../../robots/offsets.ts';
import { lineAt, type RobotsFile } from '../../robots/parse.ts';
import { READINGS } from '../../robots/readings.ts';
import type { Rule } from '../../robots/rules.ts';
import { ROBOTS_PATH } from '../../robots/url.ts';
import { samplePath } from '../examples.ts';
import { type Problem, problem } from '../problem.ts';
import type { ProblemData } from '../problemData.ts';
import { canJudge, rulesOf } from '../readers.ts';

type Cause = ProblemData['readings-differ']['cause'];

/** The crawler whose reading is compared with the standard one. */
const VENDORS = ['Googlebot', 'YandexBot'];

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

function* ruleDifferences(file: RobotsFile, agent: string): Generator<Problem> {
  const [lines, standardLines] = [undefined, 'standard' as const].map((reading) =>
    policyFor(file, agent, reading).groups.flatMap(({ rules }) => rules.map(({ number }) => number)),
  ) as [number[], number[]];
  // Typos, odd names and the size limit make crawlers follow different lines, and have problems of their own.
  if (lines.join() !== standardLines.join()) return;
  const ruleSet = rulesOf(file, agent);
  const standardRules = ruleSetFor(file, agent, 'standard');
  for (const path of new Set(lines.flatMap((number) => probesFor(lineAt(file, number))))) {
    if (!canJudge(file, agent, path)) return;
    const [own, standard] = [ruleSet.decide(path), standardRules.decide(path)];
    const allowed = own?.allow ?? true;
    if (allowed === (standard?.allow ?? true) || path === ROBOTS_PATH) continue;
    const [cause, line] = causeOf(file, ruleSet, own, standard) ?? [];
    if (!cause || !line) continue;
    const fix =
      cause === 'empty-disallow' ? [smallestEdit(line.name, 'Allow', offsetsOf(file, line).nameFrom)] : null;
    yield problem('readings-differ', file, line, { cause }, { example: { path, agent, allowed }, fix });
  }
}

/** Google stops reading a name at its first digit or dot, so `Googlebot2` speaks to Googlebot. */
function* nameDifferences(file: RobotsFile): Generator<Problem> {
  for (const line of file.lines) {
    if (line.field !== 'user-agent') continue;
    const [token = ''] = READINGS.google.tokensOf(line.value);
    const isCut = /^[\d.]|^[ \t]+[a-z]/i.test(line.value.slice(token.length));
    if (isCut && findCrawler(token)?.reading === 'google')
      yield problem('readings-differ', file, line, { cause: 'cut-name' });
  }
}

export function readingsDiffer(file: RobotsFile): Iterable<Problem> {
  const found = [...VENDORS.flatMap((agent) => [...ruleDifferences(file, agent)]), ...nameDifferences(file)];
  return new Map(found.toReversed().map((difference) => [difference.line, difference])).values();
}
