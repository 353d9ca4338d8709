import { cached } from '../robots/cached.ts';
import type { Line } from '../robots/line.ts';
import { lineAt, type RobotsFile } from '../robots/parse.ts';
import type { SiteIndex } from '../site/siteIndex.ts';
import { type PageCheck, reported } from './check.ts';
import type { CrawlerVerdicts, JudgedSite } from './judgedSite.ts';
import type { Example, Problem } from './problem.ts';

/** A URL that a line blocks, though what is known of the site's pages says that it should not. */
export interface Finding<Kind extends string = string> {
  readonly line: number;
  readonly agent: string;
  readonly path: string;
  /** Findings of one line and kind make one problem. */
  readonly kind: Kind;
  /** The entries of the pages that it harms, in groups that findings may share. */
  readonly pages: readonly (readonly number[])[];
}

/** A blocked URL that is itself the page harmed. */
export function blockedPage<Kind extends string>(
  index: SiteIndex,
  { agent, decisions }: CrawlerVerdicts,
  entry: number,
  kind: Kind,
): Finding<Kind> {
  return { line: decisions.line(entry), agent, path: index.path(entry), kind, pages: [[entry]] };
}

/** What one line does to one crawler. */
export interface Harm<Kind extends string> {
  readonly line: Line;
  readonly kind: Kind;
  /** The blocked URLs. */
  readonly paths: readonly string[];
  /** The entries of the harmed pages. */
  readonly pages: readonly number[];
  /** The harmed page with most clicks or hits, and the blocked URL that harms it. */
  readonly page: string;
  readonly example: Example;
}

function harmOf({ file, index }: JudgedSite, findings: readonly Finding[]): Harm<string> {
  const pages = new Set<number>();
  const seen = new Set<readonly number[]>();
  let top = { finding: findings[0] as Finding, page: -1 };
  for (const finding of findings) {
    for (const group of finding.pages) {
      if (seen.size === seen.add(group).size) continue;
      for (const page of group) {
        pages.add(page);
        if (top.page < 0 || index.compareWeights(page, top.page) < 0) top = { finding, page };
      }
    }
  }
  const { line, kind, path, agent } = top.finding;
  return {
    line: lineAt(file, line),
    kind,
    paths: [...new Set(findings.map((finding) => finding.path))],
    pages: [...pages],
    page: index.path(top.page),
    example: { path, agent, allowed: false },
  };
}

/** One problem for each line and kind, told for the first crawler that suffers it. */
export function reportFindings(
  check: PageCheck<string, unknown>,
  site: JudgedSite,
  findings: Iterable<Finding>,
): Problem[] {
  const byCause = new Map<string, Finding[]>();
  for (const finding of findings) {
    const alike = cached(byCause, `${finding.line} ${finding.kind}`, () => []);
    if ((alike[0] ?? finding).agent === finding.agent) alike.push(finding);
  }
  return Array.from(byCause.values(), (alike) => reported(check, check.report(harmOf(site, alike), site)));
}

/** Where to put a problem of the site's pages that no line causes. */
export function noLineOf(file: RobotsFile): [Line, Pick<Problem, 'from' | 'to' | 'hasNoLine'>] {
  return [lineAt(file, 1), { from: 0, to: 0, hasNoLine: true }];
}
