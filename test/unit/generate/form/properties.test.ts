import fc from 'fast-check';
import { expect, test } from 'vitest';
import { crawlerFor } from '../../../../src/crawlers/catalogue.ts';
import { matcherFor } from '../../../../src/crawlers/matcher.ts';
import { tokenOrder } from '../../../../src/crawlers/policy.ts';
import { isGroupRecord, isNamedAlike, layoutsOf, linesOf } from '../../../../src/editing/layout.ts';
import { refusalOf } from '../../../../src/generate/form/formEdit.ts';
import * as groups from '../../../../src/generate/form/groupEdits.ts';
import { readPathField, writePath, writeTargets } from '../../../../src/generate/form/pathField.ts';
import * as rules from '../../../../src/generate/form/ruleEdits.ts';
import { acceptTyping, setValue } from '../../../../src/generate/form/valueEdits.ts';
import { editedFile } from '../../../../src/robots/edits/textEdit.ts';
import { safePattern } from '../../../../src/robots/edits/values.ts';
import { agentsIn } from '../../../../src/robots/groups.ts';
import { lineAt, parse } from '../../../../src/robots/parse.ts';
import { AGENTS, paths, robotsTexts, sloppyRobotsTexts } from '../../../support/arbitraries.ts';

const typing = fc
  .array(
    fc.constantFrom('/', 'a', '#', '\n', '\r', ' ', 'User-agent: *', 'https://example.com', '\u2028', '\t'),
    { maxLength: 5 },
  )
  .map((parts) => parts.join(''));

/** Each gives the edit, the agents whose verdicts it may change, and the lines whose records it may change. */
const ACTIONS = {
  addGroup: ({ file, agent }) => [groups.addGroup(file, agent), [agent], []],
  duplicateGroup: ({ file, group }) => [groups.duplicateGroup(file, group), [], []],
  deleteGroup: ({ file, group }) => [
    groups.deleteGroup(file, group),
    agentsIn(group),
    linesOf(file, group).filter((line) => isGroupRecord(line)),
  ],
  moveGroupUp: ({ file, group }) => [groups.moveGroup(file, group, -1), [], []],
  moveGroupDown: ({ file, group }) => [groups.moveGroup(file, group, 1), [], []],
  addAgent: ({ file, group, agent }) => [groups.addAgent(file, group, agent), [agent], []],
  replaceAgent: ({ file, chip, agent }) => [
    groups.replaceAgent(file, chip, agent),
    [agent, chip.value],
    [chip],
  ],
  removeAgent: ({ file, group, chip }) => [
    groups.removeAgent(file, group, chip),
    [chip.value],
    [chip, ...group.body.filter(({ number }) => number < group.agents[1]?.number)],
  ],
  writeTargets: ({ file, group, rule = null, typed }) => {
    const { targets } = readPathField(`/a/, /b ${typed}`, []);
    return [writeTargets({ file, group, rule, allow: false }, targets), agentsIn(group), [rule]];
  },
  writePath: ({ file, group, typed }) => [
    writePath({ file, group, rule: null, allow: false }, safePattern(`/${typed}`)),
    agentsIn(group),
    [],
  ],
  setAllow: ({ file, group, rule }) =>
    rule && [rules.setAllow(file, group, rule, rule.googleField !== 'allow'), agentsIn(group), [rule]],
  duplicateRule: ({ file, rule }) => rule && [rules.duplicateRule(file, rule), [], []],
  moveRule: ({ file, group, rule }) =>
    rule && rule !== group.rules.at(-1) && [rules.moveRule(file, group.rules.at(-1), rule), [], []],
  deleteRule: ({ file, group, rule }) =>
    rule && [rules.deleteRule(file, group, rule), agentsIn(group), [rule]],
  addCrawlDelay: ({ file, group }) => [rules.addCrawlDelay(file, group), [], []],
  addSitemap: ({ file }) => [rules.addSitemap(file, ''), [], []],
};

const scenes = (texts) =>
  fc
    .record({
      text: texts,
      pick: fc.nat(),
      agent: fc.constantFrom(...AGENTS),
      typed: typing,
      urls: fc.array(paths, { minLength: 8 }),
    })
    .map(({ text, pick, ...rest }) => {
      const file = parse(text);
      const oneOf = (list) => list[pick % list.length];
      const group = oneOf(layoutsOf(file));
      return { ...rest, file, group, chip: group && oneOf(group.agents), rule: group && oneOf(group.rules) };
    })
    .filter(({ group }) => group !== undefined);

function expectOthersUnchanged({ file, urls }, edited, concerned) {
  for (const agent of [...AGENTS, 'ExampleBot']) {
    if (tokenOrder(crawlerFor(agent)).some((token) => concerned.includes(token))) continue;
    const verdicts = (version) =>
      ['/', '/a', '/b', ...urls].map((url) => matcherFor(version, agent)(url).allowed);
    expect(verdicts(edited), agent).toEqual(verdicts(file));
  }
}

function expectLinesKept(file, edited, touched) {
  const left = edited.lines.map(({ text }) => text);
  for (const line of file.lines) {
    if (line.text === '' || touched.includes(line)) continue;
    expect(left).toContain(line.text);
    left.splice(left.indexOf(line.text), 1);
  }
  expect(edited.text.split('#').length).toBeGreaterThanOrEqual(file.text.split('#').length);
}

test.each(Object.keys(ACTIONS))(
  '%s leaves other lines, and the verdicts of other crawlers, unchanged',
  (name) => {
    fc.assert(
      fc.property(scenes(fc.oneof(robotsTexts, sloppyRobotsTexts)), (scene) => {
        const [edit, concerned, touched] = ACTIONS[name](scene) || [];
        const refusal = edit && refusalOf(scene.file, edit);
        if (refusal) expect(refusal.line, 'refused with no misspelt line').not.toBeNull();
        if (!edit || refusal) return;
        const edited = editedFile(scene.file, edit.edits);
        expectLinesKept(scene.file, edited, touched);
        expectOthersUnchanged(scene, edited, concerned);
        if (edit.line !== null) expect(lineAt(edited, edit.line).name).not.toBe('');
      }),
    );
  },
);

test('a path needs no guard in a group that has the same crawlers however the file is read', () => {
  fc.assert(
    fc.property(scenes(sloppyRobotsTexts), fc.boolean(), ({ file, group, rule = null }, isNew) => {
      fc.pre(isNamedAlike(file, group));
      expect(
        refusalOf(file, writePath({ file, group, rule: isNew ? null : rule, allow: false }, '/new')),
      ).toBeNull();
    }),
  );
});

test('whatever is typed into a path stays the value of that one rule', () => {
  fc.assert(
    fc.property(scenes(robotsTexts), fc.nat(), (scene, at) => {
      const { file, group, rule, typed } = scene;
      if (!rule) return;
      const cut = at % (rule.value.length + 1);
      const value = acceptTyping(rule.value, rule.value.slice(0, cut) + typed, 'url');
      const edited = editedFile(file, setValue(file, rule, value));
      expect(edited.lines).toHaveLength(file.lines.length);
      expect(lineAt(edited, rule.number)).toMatchObject({ field: rule.field, value });
      expectLinesKept(file, edited, [rule]);
      expectOthersUnchanged(scene, edited, agentsIn(group));
    }),
  );
});
