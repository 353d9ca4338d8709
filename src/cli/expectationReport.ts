import {
  describeCoverage,
  describeFinding,
  describeSubject,
  expectationMessages,
} from '../i18n/expectations/index.ts';
import { pagesMessages } from '../i18n/pages/index.ts';
import { needsPages, targetText } from '../site/checks/check.ts';
import type { CheckResult, Finding } from '../site/checks/results.ts';
import type { Context } from './context.ts';
import { givenLine } from './nextInput.ts';
import type { RobotsInput } from './robotsInput.ts';

// References are printed in neither form, since the log of a build is often public.

const FINDINGS_SHOWN = 10;

const unmet = ({ findings }: CheckResult): Finding[] => findings.filter(({ outcome }) => outcome !== 'holds');

export function* expectationsJson(results: readonly CheckResult[], robots: RobotsInput): Generator<object> {
  for (const result of results) {
    const { check, outcome, coverage, counts } = result;
    const only = check.about === 'url' ? result.findings[0] : undefined;
    yield {
      url: (check.origin ?? '') + targetText(check),
      agent: check.agent,
      expected: check.kind !== 'blocked',
      allowed: only?.allowed ?? null,
      line: givenLine(robots, only?.line ?? null),
      passed: outcome === 'holds',
      kind: check.kind,
      outcome,
      coverage,
      ...(only
        ? { found: only.found }
        : {
            counts,
            unmet: unmet(result).map(({ origin, path, outcome, found, line, isExample }) => {
              return { url: origin + path, outcome, found, line: givenLine(robots, line), isExample };
            }),
          }),
    };
  }
}

/** Each check that does not hold, and each whose holding has a limit. `ruleOn` quotes a deciding line. */
export function* expectationLines(
  results: readonly CheckResult[],
  ruleOn: (line: number | null) => string,
  { messages, messagesOf }: Context,
): Generator<string> {
  const [words, pages] = [messagesOf(expectationMessages), messagesOf(pagesMessages)];
  for (const result of results) {
    const { check, outcome, coverage, counts } = result;
    if (outcome === 'holds' && coverage !== 'known') continue;
    const subject = (check.origin ?? '') + describeSubject(check);
    const head = `${messages.outcomes[outcome]}: ${subject} ${words.expects(check.kind, check.agent)}.`;
    const reasonFor = (finding: Finding): string =>
      describeFinding(finding, check, words, pages) +
      (finding.found === 'allowed' || finding.found === 'blocked' ? ruleOn(finding.line) : '');
    const shown = unmet(result).slice(0, FINDINGS_SHOWN);
    if (coverage !== 'url') {
      yield `${head} ${describeCoverage(result, words)}`;
      for (const finding of shown) yield `  ${finding.origin}${finding.path}  ${reasonFor(finding)}`;
      const more = counts.fails + counts.unverified - shown.length;
      if (more > 0) yield `  ${messages.moreUrls(more)}`;
    } else if (outcome === 'fails' && !needsPages(check.kind))
      yield messages.failedCheck(subject, check.agent, check.kind === 'allowed') + ruleOn(shown[0]!.line);
    else yield `${head} ${reasonFor(shown[0]!)}`;
  }
  const isUnfetched = ({ check, findings }: CheckResult): boolean =>
    needsPages(check.kind) && findings.some(({ found }) => found === 'not-fetched');
  if (results.some(isUnfetched)) yield messages.howToVerify;
}
