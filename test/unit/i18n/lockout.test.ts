import { expect, test } from 'vitest';
import { newLockouts } from '../../../src/crawlers/lockouts.ts';
import { en as checks } from '../../../src/i18n/checks/en.ts';
import { en } from '../../../src/i18n/problems/en.ts';
import { describeProblem } from '../../../src/i18n/problems/index.ts';
import { lint } from '../../../src/lint/lint.ts';
import { parse } from '../../../src/robots/parse.ts';

test.each([
  ['*', 'search', 'Search engines become', 'visits'],
  ['bingbot', 'bingbot', 'bingbot becomes', 'visits'],
  ['Googlebot-Image', 'Googlebot-Image', 'Googlebot-Image becomes', 'only image search'],
])(
  'closing the site to %s names what is closed, as a problem and at Download',
  (agent, closedTo, who, hint) => {
    const file = parse(`User-agent: ${agent}\nDisallow: /\n`);
    expect(describeProblem(lint(file)[0]!, en).title).toBe(`The whole site is closed to ${closedTo}`);
    const agents = newLockouts(parse(''), file).map((lockout) => lockout.agent);
    expect(checks.warning.lockout(agents, false)).toBe(`${who} blocked from the whole site`);
    expect(checks.warning.lockoutHint(agents)).toContain(hint);
  },
);
