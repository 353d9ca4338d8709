import { pointersFor } from '../../site/pages/sitePages.ts';
import { openingPaths } from '../exceptions.ts';
import type { PageCheck } from '../pageChecks.ts';
import { problem } from '../problem.ts';

export const targetBlocked: PageCheck<'canonical' | 'redirect'> = {
  *find({ index, verdicts }) {
    for (const { agent, ruleSet, decisions } of index.has('status') ? verdicts : []) {
      for (const { kind, path, pages } of pointersFor(index, agent)) {
        const rule = ruleSet.decide(path);
        // A crawler never learns where a blocked page points.
        const seen = rule && !rule.allow ? pages.filter((entry) => !decisions.isBlocked(entry)) : [];
        if (rule && seen.length > 0) yield { line: rule.line, agent, path, kind, pages: [seen] };
      }
    }
  },
  report({ line, kind, paths, pages, page, example }, { file }) {
    // A canonical asks for its target to be indexed, while a redirect often leads to a login on purpose.
    const fix = kind === 'canonical' ? openingPaths(file, line, paths) : null;
    return problem('target-blocked', file, line, { kind, page, pages: pages.length }, { example, fix });
  },
};
