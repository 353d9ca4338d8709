import { describe, expect, test } from 'vitest';
import { findCrawler } from '../../../src/crawlers/catalogue.ts';
import { LESSONS, lessonVerdict } from '../../../src/generate/lessons.ts';
import { en } from '../../../src/i18n/guide/en.ts';
import { es } from '../../../src/i18n/guide/es.ts';
import { parse } from '../../../src/robots/parse.ts';

const outcomes = (agents, { text, status = 200, stated }) =>
  Object.fromEntries(
    Object.keys(stated).map((url) => [
      url,
      agents.map((agent) => lessonVerdict(parse(text), status, agent, url).outcome),
    ]),
  );

const codeIn = (...texts) => texts.flatMap((text) => text.split('`').filter((_, index) => index % 2 === 1));

describe.each(Object.entries(LESSONS))('%s', (id, lesson) => {
  test('states the verdicts that the engine gives', () => {
    expect(outcomes(lesson.agents, lesson)).toEqual(lesson.stated);
  });

  test('has an exercise that changes them as it says', () => {
    expect(outcomes(lesson.agents, lesson.solution)).toEqual(lesson.solution.stated);
    expect(lesson.solution.stated).not.toEqual(lesson.stated);
  });

  test('shows crawlers of the catalogue', () => {
    expect(lesson.agents.map((agent) => findCrawler(agent)?.token)).toEqual(lesson.agents);
  });

  test('quotes the same code in both languages, and in the exercise only code of the example', () => {
    const [english, spanish] = [en, es].map(({ lessons }) =>
      codeIn(...lessons[id].body, lessons[id].exercise),
    );
    expect(spanish).toEqual(english);
    const example = [lesson.text, lesson.solution.text, ...Object.keys(lesson.stated), 'noindex'].join('\n');
    for (const code of codeIn(en.lessons[id].exercise)) expect(example).toContain(code);
  });
});
