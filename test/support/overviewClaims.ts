import { expect } from 'vitest';
import { allAgents } from '../../src/crawlers/agentsOf.ts';
import { audiencesOf } from '../../src/crawlers/audiences.ts';
import { matcherFor } from '../../src/crawlers/matcher.ts';
import { policyFor } from '../../src/crawlers/policy.ts';
import { Budget } from '../../src/robots/compare/budget.ts';
import { outlineOf } from '../../src/robots/compare/outline.ts';
import { groupBy } from '../../src/robots/groupBy.ts';
import { comparablePath, matches } from '../../src/robots/pattern.ts';
import { READINGS } from '../../src/robots/readings.ts';
import { byPrecedence } from '../../src/robots/rules.ts';

/** The overview sets aside the URLs on which the readings part whatever the file says. */
const isOrdinary = (path) => path !== '/robots.txt' && comparablePath(path, READINGS.standard) === path;

/** Holds all that the overview claims of a file against the matcher, on its own examples and on some more paths. */
export function expectTrueOverview(file, morePaths) {
  const audiences = audiencesOf(file);
  expect(audiences.flatMap(({ agents }) => agents).sort()).toEqual(allAgents(file).sort());
  const outlines = audiences.map(({ territory }) => outlineOf(territory, new Budget(1e8)));
  const examples = [
    ...audiences.flatMap(({ open, blocked }) => [open ?? '/', blocked ?? '/']),
    ...outlines.flatMap(({ blocks, allows }) =>
      [...blocks.found, ...allows.found].map(({ example }) => example),
    ),
  ];
  const paths = [...new Set([...examples, ...morePaths])].filter(isOrdinary);

  audiences.forEach(({ agents, lead, access, open, blocked }, place) => {
    expect(agents).toContain(lead);
    const matcher = matcherFor(file, lead);
    const verdicts = paths.map((path) => matcher(path).allowed);
    for (const [agent] of groupBy(agents, (each) => policyFor(file, each).key).values()) {
      const own = matcherFor(file, agent);
      expect(
        paths.filter((path, at) => own(path).allowed !== verdicts[at]),
        agent,
      ).toEqual([]);
      if (open !== null) expect(own(open).allowed, `${agent} ${open}`).toBe(true);
      if (blocked !== null) expect(own(blocked).allowed, `${agent} ${blocked}`).toBe(false);
    }
    expect({ access, open: open !== null, blocked: blocked !== null }).toEqual({
      access:
        !verdicts.includes(false) && !blocked
          ? 'everything'
          : verdicts.includes(true) || open
            ? 'some'
            : 'nothing',
      open: access !== 'nothing',
      blocked: access !== 'everything',
    });

    const { isClosed, blocks, allows } = outlines[place];
    const listed = [...blocks.found, ...allows.found];
    for (const { rule, example } of listed.filter((each) => isOrdinary(each.example))) {
      expect(matcher(example).allowed, example).toBe(rule.allow);
      expect(matches(rule.pattern, example), example).toBe(true);
    }
    if (!blocks.isWhole || !allows.isWhole) return;
    // The listed rules alone give every verdict.
    const rules = listed.map(({ rule }) => rule).sort(byPrecedence);
    const byOutline = (path) => rules.find(({ pattern }) => matches(pattern, path))?.allow ?? !isClosed;
    expect(
      paths.filter((path, at) => byOutline(path) !== verdicts[at]),
      lead,
    ).toEqual([]);
  });
}
