import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { tokensOf } from '../../../../src/crawlers/aiPurposes.ts';
import { compareAll } from '../../../../src/crawlers/compare.ts';
import { matcherFor } from '../../../../src/crawlers/matcher.ts';
import { ruleSetFor } from '../../../../src/crawlers/policy.ts';
import { hasHeading, layoutsOf } from '../../../../src/editing/layout.ts';
import { UrlSet } from '../../../../src/editing/urlSet.ts';
import { aiPolicyEdit } from '../../../../src/generate/aiPolicy/aiPolicyEdit.ts';
import { readAiPolicy } from '../../../../src/generate/aiPolicy/readAiPolicy.ts';
import { forPurpose } from '../../../../src/generate/aiPolicy/subjects.ts';
import { withPolicyInStep } from '../../../../src/generate/aiPolicy/underPolicy.ts';
import { blockOrAllow } from '../../../../src/generate/blockOrAllow/blockOrAllow.ts';
import { ruleTarget } from '../../../../src/generate/blockOrAllow/choices.ts';
import * as groupEdits from '../../../../src/generate/form/groupEdits.ts';
import { writePath } from '../../../../src/generate/form/pathField.ts';
import * as ruleEdits from '../../../../src/generate/form/ruleEdits.ts';
import { unblockTargets } from '../../../../src/generate/removal/crawling.ts';
import { mergeTemplate } from '../../../../src/generate/templates/merge.ts';
import { templateFor } from '../../../../src/generate/templates/templates.ts';
import { tidy } from '../../../../src/generate/tidy/tidy.ts';
import { en } from '../../../../src/i18n/templates/en.ts';
import { lint } from '../../../../src/lint/lint.ts';
import { editedFile } from '../../../../src/robots/edits/textEdit.ts';
import { parse } from '../../../../src/robots/parse.ts';
import { robotsTexts } from '../../../support/arbitraries.ts';

/** In texts, `|` is a line end. */
const fileOf = (text) => parse(text.replaceAll('|', '\n'));
const textOf = (file) => file.text.replaceAll('\n', '|');
const after = (file, { edits }) => editedFile(file, edits);
const allows = (file, agent, path) => matcherFor(file, agent)(path).allowed;
const count = (file, text) => file.text.split(text).length - 1;

const withPolicy = (file, blocks) => after(file, aiPolicyEdit(file, { blocks }));
const trainingOff = (file, folder = '/') => withPolicy(file, forPurpose('ai-training', [folder]));
const policyOff = (file) =>
  withPolicy(file, Object.fromEntries(Object.keys(readAiPolicy(file)).map((subject) => [subject, []])));
const ruled = (file, allow, kind, path, agents = 'all') =>
  after(file, blockOrAllow(file, { targets: [ruleTarget(kind, path)], allow, agents }));

const STAR = 'User-agent: *|Disallow: /admin/|';

describe('other edits go to the owner’s file', () => {
  test('a page that is allowed for all stays closed to trainers, and the policy can still be switched off', () => {
    const file = trainingOff(fileOf(`${STAR}|User-agent: CCBot|Disallow: /|`));
    const result = blockOrAllow(file, {
      targets: [ruleTarget('page', '/admin/a')],
      allow: true,
      agents: 'all',
    });
    const edited = after(file, result);
    expect(['Googlebot', 'GPTBot', 'CCBot'].map((agent) => allows(edited, agent, '/admin/a'))).toEqual([
      true,
      false,
      false,
    ]);
    expect(result.keptOut.toSorted()).toEqual(tokensOf('ai-training').toSorted());
    expect(textOf(policyOff(edited))).toBe(
      `${STAR}Allow: /admin/a$||User-agent: CCBot|Disallow: /|Allow: /admin/a$|`,
    );
  });

  test('a folder that is blocked for all stays blocked for a trainer with its own group', () => {
    const file = trainingOff(fileOf(`User-agent: CCBot|Allow: /*/*/tree|Disallow: /gist/||${STAR}`));
    expect(allows(policyOff(ruled(file, false, 'folder', '/members/')), 'CCBot', '/members/')).toBe(false);
  });

  test('a renamed rule leaves no stale group, whether or not the copy has followed', () => {
    const file = trainingOff(fileOf(STAR), '/news/');
    const edits = [{ from: file.text.indexOf('admin'), to: file.text.indexOf('admin'), insert: 'wp-' }];
    const inStep = editedFile(file, withPolicyInStep(file, edits));
    expect([allows(inStep, 'GPTBot', '/wp-admin/'), allows(inStep, 'GPTBot', '/admin/')]).toEqual([
      false,
      true,
    ]);
    for (const each of [inStep, editedFile(file, edits)])
      expect(textOf(policyOff(each))).toBe('User-agent: *|Disallow: /wp-admin/|');
  });

  test('the policy outlasts a block of its folder for all', () => {
    const blocked = ruled(trainingOff(fileOf(STAR), '/news/'), false, 'folder', '/news/');
    expect(allows(ruled(blocked, true, 'folder', '/news/'), 'GPTBot', '/news/a')).toBe(false);
  });

  test('a crawler that was named only for a delay returns to its place', () => {
    const text = `${STAR}|User-agent: bingbot|Crawl-delay: 6||User-agent: GPTBot|Crawl-delay: 4|`;
    expect(textOf(policyOff(trainingOff(fileOf(text), '/news/')))).toBe(text);
  });

  test('its group stays where the owner put it', () => {
    const policy = '# AI policy: training, chosen crawlers|User-agent: GPTBot # OpenAI|Disallow: /||';
    expect(textOf(ruled(fileOf(policy + STAR), false, 'folder', '/a/'))).toBe(
      `${policy + STAR}Disallow: /a/|`,
    );
  });

  test.each([
    ['in the policy’s group', STAR],
    ['in the crawler’s own', `${STAR}|User-agent: GPTBot|Disallow: /admin/|`],
  ])('an Allow for one crawler by name is an exception %s, which later edits respect', (_, text) => {
    let file = ruled(trainingOff(fileOf(text)), true, 'folder', '/free/', ['GPTBot']);
    file = ruled(ruled(file, false, 'folder', '/cart/'), false, 'folder', '/free/not/');
    const verdicts = (agent) => ['/free/a', '/free/not/a', '/a'].map((path) => allows(file, agent, path));
    expect([verdicts('GPTBot'), verdicts('CCBot')]).toEqual([
      [true, false, false],
      [false, false, false],
    ]);
    expect(readAiPolicy(file).GPTBot.hasExceptions).toBe(true);
    expect(policyOff(file).text).not.toContain('AI policy');
    expect(allows(policyOff(file), 'GPTBot', '/cart/')).toBe(false);
  });

  test.each(['Disalow: /x|', '|Useragent: Googlebot|Disallow: /x|'])(
    'a misspelt line in its group is named, and other edits go on: %s',
    (slip) => {
      const file = fileOf(`${STAR}|# AI policy: training|User-agent: Google-Extended|Disallow: /|${slip}`);
      expect(aiPolicyEdit(file, { blocks: { 'Google-Extended': [] } }).refusal.line).toBe(
        slip.startsWith('|') ? 8 : 7,
      );
      expect(ruled(file, false, 'folder', '/a/', ['bingbot']).text).toContain(slip.replaceAll('|', '\n'));
    },
  );

  test('a group in which the owner has replaced the block is theirs', () => {
    const file = fileOf(`${STAR}|# AI policy: training|User-agent: GPTBot|Disallow: /mine|`);
    expect(textOf(ruled(file, false, 'folder', '/a/'))).toBe(
      `${STAR}Disallow: /a/||User-agent: GPTBot|Disallow: /mine|Disallow: /a/|`,
    );
  });
});

test('the rules of * are copied once, whatever is switched off in a folder, and in however many visits', () => {
  let file = trainingOff(fileOf(STAR), '/news/');
  file = withPolicy(file, {
    'ai-train=no': ['/news/'],
    'train-ai=n': ['/news/'],
    '__usage_ai-training': ['/news/'],
  });
  file = withPolicy(file, { 'OAI-SearchBot': ['/news/'], 'ChatGPT-User': ['/news/'], NewBot: ['/news/'] });
  expect(count(file, '/admin/')).toBe(2);
});

test.each([
  `${STAR}|# AI policy: training|User-agent: GPTBot|User-agent: CCBot|Disallow: /admin/|Disallow: /news/ # AI policy|`,
  `${STAR}|# AI policy: training|User-agent: GPTBot|Disallow: /|Allow: /page$||# AI policy: user requests|User-agent: Claude-User|Disallow: /|`,
])('a file with the marks of the first release is read and switched off: %s', (text) => {
  expect(readAiPolicy(fileOf(text)).GPTBot).toMatchObject({ byPolicy: [expect.any(String)], byUser: [] });
  expect(textOf(policyOff(fileOf(text)))).toBe(STAR);
  expect(textOf(policyOff(ruled(fileOf(text), false, 'folder', '/a/')))).toBe(`${STAR}Disallow: /a/|`);
});

describe('the law', () => {
  const places = fc.constantFrom(['/'], ['/'], ['/a/'], ['/a/', '/b/']);
  const policies = fc.dictionary(
    fc.constantFrom(
      'GPTBot',
      'CCBot',
      'Google-Extended',
      'YandexAdditional',
      'OAI-SearchBot',
      'ai-train=no',
      'NewBot',
    ),
    places,
    { minKeys: 2 },
  );
  const targets = fc.constantFrom(
    ruleTarget('folder', '/'),
    ruleTarget('folder', '/a/'),
    ruleTarget('folder', '/a/b/'),
    ruleTarget('page', '/a'),
    ruleTarget('fileType', 'a'),
  );
  const named = (name, make) => Object.assign(make, { toString: () => name });
  const attempted = (result) => (result.ok ? result.edits : null);

  /** A feature's edit is a function of the file, and of the same file with the policy on. Null is no edit. */
  const dialogEdits = fc.oneof(
    fc
      .record({
        target: targets,
        allow: fc.boolean(),
        agents: fc.constantFrom('all', 'all', ['bingbot'], ['GPTBot']),
      })
      .map(({ target, allow, agents }) =>
        named(`${allow ? 'allow' : 'block'} ${target.patterns.join()} for ${String(agents)}`, (file) =>
          attempted(blockOrAllow(file, { targets: [target], allow, agents })),
        ),
      ),
    fc.constantFrom(
      named('tidy', (file) => attempted(tidy(file))),
      named('template', (file) =>
        attempted(mergeTemplate(file, templateFor('wordpress', 'Google'), en.comments)),
      ),
      named('unblock', (file) => attempted(unblockTargets(file, [{ kind: 'folder', path: '/a/' }]))),
    ),
  );

  const FORM = {
    addRule: (file, group) => writePath({ file, group, rule: null, allow: false }, '/new'),
    rename: (file, group, rule) => rule && writePath({ file, group, rule, allow: false }, '/b'),
    flip: (file, group, rule) => rule && ruleEdits.setAllow(file, group, rule, rule.field !== 'allow'),
    deleteRule: (file, group, rule) => rule && ruleEdits.deleteRule(file, group, rule),
    deleteGroup: (file, group) => groupEdits.deleteGroup(file, group),
    duplicateGroup: (file, group) => groupEdits.duplicateGroup(file, group),
    moveGroup: (file, group) => groupEdits.moveGroup(file, group, -1),
    addAgent: (file, group) => groupEdits.addAgent(file, group, 'DuckDuckBot'),
    addGroup: (file) => groupEdits.addGroup(file, 'Applebot'),
  };
  const ownGroups = (file) => layoutsOf(file).filter((group) => !hasHeading(file, group));
  const formEdits = fc
    .tuple(fc.constantFrom(...Object.keys(FORM)), fc.nat(3), fc.nat(3))
    .map(([action, inGroup, onRule]) =>
      named(`${action} ${inGroup} ${onRule}`, (file, layered) => {
        const place = inGroup % ownGroups(layered).length;
        const [group, shown] = [ownGroups(file)[place], ownGroups(layered)[place]];
        const text = shown?.rules[onRule % shown.rules.length]?.text;
        const edit =
          group &&
          shown &&
          FORM[action](
            file,
            group,
            group.rules.find((rule) => rule.text === text),
          );
        return edit ? withPolicyInStep(file, edit.edits) : null;
      }),
    );

  const keyOf = (file, { id, line }) => `${id} ${file.lines[line - 1].text}`;
  const fixes = fc.nat(5).map((index) =>
    named(`fix ${index}`, (file, layered) => {
      const offered = lint(layered).filter(({ fix }) => fix);
      const chosen = offered[index % offered.length];
      const same = chosen ? lint(file).filter((each) => keyOf(file, each) === keyOf(layered, chosen)) : [];
      return same.length === 1 && same[0].fix ? withPolicyInStep(file, same[0].fix) : null;
    }),
  );

  test('any edit and then switching the policy off means the same as switching it off and then that edit', () => {
    let compared = 0;
    const runs = fc.array(fc.oneof(dialogEdits, formEdits, fixes), { minLength: 2, maxLength: 4 });
    fc.assert(
      fc.property(robotsTexts, policies, runs, (text, blocks, run) => {
        let layered = withPolicy(parse(text), blocks);
        for (const edit of run) {
          const plain = policyOff(layered);
          const [edits, plainEdits] = [edit(layered, layered), edit(plain, layered)];
          if (!edits || !plainEdits) continue;
          const was = layered;
          layered = editedFile(layered, edits);
          const [one, other] = [policyOff(layered), editedFile(plain, plainEdits)];
          const shown = [was, layered, one, other].map(textOf).join('\n');
          expect(one.text, shown).not.toContain('AI policy');
          expect(
            compareAll(one, other).filter(({ result }) => result !== 'same'),
            shown,
          ).toEqual([]);
          compared++;
          if (!/for all|^block|tidy|template|unblock/.test(`${edit}`)) continue;
          for (const [agent, { byPolicy, hasExceptions }] of Object.entries(readAiPolicy(was))) {
            if (byPolicy.length === 0 || hasExceptions || agent.includes('=')) continue;
            expect(readAiPolicy(layered)[agent].byPolicy, shown).toEqual(byPolicy);
            expect(new UrlSet(byPolicy).hasVerdict(ruleSetFor(layered, agent), false), shown).toBe(true);
          }
        }
      }),
    );
    expect(compared).toBeGreaterThan(100);
  });
});
