import { DEFAULT_AGENT } from '../../crawlers/catalogue.ts';
import { cached } from '../../robots/cached.ts';
import { lineAt } from '../../robots/parse.ts';
import { originOf, requestPath } from '../../robots/url.ts';
import { defineCheck, type Found, problem, type Slips } from '../check.ts';
import { openingPaths } from '../exceptions.ts';
import { bareHost, ownHost } from '../hosts.ts';
import { rulesOf } from '../readers.ts';
import { valueRange } from '../records.ts';
import type { Run } from '../run.ts';
import { canJudge } from '../run.ts';
import { closingLine } from './blocks-everything.ts';

type Data = {
  sitemaps: number;
};

/** Google obeys the file when it fetches a sitemap. One problem for each line that blocks some. */
function find(run: Run, slips: Slips): Found<Data>[] {
  const { file, origin } = run;
  const host = ownHost(file, origin);
  if (host === null) return [];
  const ruleSet = rulesOf(file, DEFAULT_AGENT);
  if (closingLine(file, ruleSet) !== null) return [];
  const pathsByLine = new Map<number, Set<string>>();
  for (const { field, value, number } of file.lines) {
    if (field !== 'sitemap' || slips.has(number) || bareHost(originOf(value) ?? '') !== host) continue;
    const path = requestPath(value);
    const rule = canJudge(run, DEFAULT_AGENT, path) ? ruleSet.decide(path) : null;
    if (rule && !rule.allow) cached(pathsByLine, rule.line, () => new Set()).add(path);
  }
  return Array.from(pathsByLine, ([number, found]) => {
    const line = lineAt(file, number);
    const paths = [...found];
    return problem(
      file,
      line,
      { sitemaps: paths.length },
      {
        ...valueRange(file, line),
        example: { path: paths[0] as string, agent: DEFAULT_AGENT, allowed: false },
        isExampleReal: true,
        fix: openingPaths(file, line, paths),
      },
    );
  });
}

export const sitemapBlocked = defineCheck({
  id: 'sitemap-blocked',
  severity: 'warning',
  needs: 'file',
  find,
});
