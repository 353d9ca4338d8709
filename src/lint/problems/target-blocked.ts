import { INDEXABILITIES } from '../../site/pages/indexability.ts';
import { answersIfAllowed, ownPathOf } from '../../site/pages/sitePages.ts';
import { openingPaths } from '../exceptions.ts';
import type { PageCheck } from '../pageChecks.ts';
import { problem } from '../problem.ts';

export const targetBlocked: PageCheck<'canonical' | 'redirect'> = {
  *find({ index, verdicts }) {
    for (const { agent, ruleSet, decisions } of index.has('status') ? verdicts : []) {
      const answers = answersIfAllowed(index, agent);
      for (let entry = 0; entry < index.size; entry++) {
        const answer = INDEXABILITIES[answers[entry]!];
        // A crawler never learns where a blocked page points.
        if ((answer !== 'redirect' && answer !== 'canonicalised') || decisions.isBlocked(entry)) continue;
        const kind = answer === 'redirect' ? 'redirect' : 'canonical';
        const path = ownPathOf(index, entry, index.text(kind, entry));
        const rule = path === null ? null : ruleSet.decide(path);
        if (path !== null && rule && !rule.allow)
          yield { line: rule.line, agent, path, kind, pages: [[entry]] };
      }
    }
  },
  report({ line, kind, paths, pages, page, example }, { file }) {
    // A canonical asks for its target to be indexed, while a redirect often leads to a login on purpose.
    const fix = kind === 'canonical' ? openingPaths(file, line, paths) : null;
    return problem('target-blocked', file, line, { kind, page, pages: pages.length }, { example, fix });
  },
};
