import { oncePer } from '../../robots/cached.ts';
import { insertAfter } from '../../robots/edits/textEdit.ts';
import { encodePattern } from '../../robots/escapes.ts';
import type { Line } from '../../robots/line.ts';
import { lineAt } from '../../robots/parse.ts';
import { compilePattern, matches } from '../../robots/pattern.ts';
import { READINGS } from '../../robots/readings.ts';
import { inOtherLocales, localesOf } from '../../site/locales.ts';
import type { SiteIndex } from '../../site/siteIndex.ts';
import { defineCheck, type Found, problem } from '../check.ts';
import { firstPaths, type JudgedSite } from '../judgedSite.ts';
import { groupAt } from '../readers.ts';
import { siblingOf, valueRange } from '../records.ts';

type Data = {
  value: string;
  locales: number;
};

const PATHS_TRIED = 20;

/** Some of the site's paths that a pattern was meant for. `/de/car` is not meant for `/de/careers`. */
function pathsFor(index: SiteIndex, value: string): string[] {
  const head = encodePattern(value.split(/[*$]/, 1)[0] ?? '');
  const pattern = compilePattern(value, READINGS.google);
  const paths = firstPaths(index, head, PATHS_TRIED);
  return paths.filter((path) => matches(pattern, path) && !/^\w[\w-]/.test(path.slice(head.length - 1)));
}

/** Most lines outlast an edit, and so are looked up once. A rule that names a language is for that one alone. */
const twinsOf = oncePer((index: SiteIndex) =>
  oncePer(({ value }: Line) =>
    localesOf(index).some((folder) => value.startsWith(`${folder}/`))
      ? []
      : inOtherLocales(index, value).map((twin) => ({ twin, paths: pathsFor(index, twin) })),
  ),
);

function* find({ file, index, verdicts }: JudgedSite): Generator<Found<Data> | void> {
  if (localesOf(index).length === 0) return;
  const done = new Set<string>();
  for (const { agent, ruleSet } of verdicts) {
    for (const rule of ruleSet.rules) {
      const line = lineAt(file, rule.line);
      const key = `${groupAt(file, line)?.agents[0]?.number} ${line.value}`;
      if (rule.allow || done.size === done.add(key).size) continue;
      // A longer `Allow` was written for that very URL.
      const isMissed = (path: string): boolean => {
        const decider = ruleSet.decide(path);
        return !decider || (decider.allow && decider.pattern.length < rule.pattern.length);
      };
      const missed = twinsOf(index)(line).filter(({ paths }) => paths.some(isMissed));
      const path = missed[0]?.paths.find(isMissed);
      if (path === undefined) continue;
      const fix = [
        insertAfter(
          file,
          line,
          missed.map(({ twin }) => siblingOf(line, twin)),
        ),
      ];
      const details = { ...valueRange(file, line), example: { path, agent, allowed: true }, fix };
      yield problem(file, line, { value: line.value, locales: missed.length }, details);
    }
    yield;
  }
}

export const localeMissed = defineCheck({ id: 'locale-missed', severity: 'warning', needs: 'site', find });
