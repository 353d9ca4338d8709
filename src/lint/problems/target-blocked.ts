import { pointersFor } from '../../site/pages/sitePages.ts';
import { type PageCheck, problem } from '../check.ts';
import { openingPaths } from '../exceptions.ts';

type Data = {
  kind: 'canonical' | 'redirect';
  page: string;
  pages: number;
};

export const targetBlocked: PageCheck<'target-blocked', Data, 'canonical' | 'redirect'> = {
  id: 'target-blocked',
  severity: 'warning',
  needs: 'pages',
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
    return problem(file, line, { kind, page, pages: pages.length }, { example, fix });
  },
};
