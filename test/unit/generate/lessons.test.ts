import { describe, expect, test } from 'vitest';
import { findCrawler } from '../../../src/crawlers/catalogue.ts';
import { isSolved, lessonVerdicts } from '../../../src/generate/lessons/lesson.ts';
import { LESSONS } from '../../../src/generate/lessons/lessons.ts';
import { en } from '../../../src/i18n/guide/en.ts';
import { es } from '../../../src/i18n/guide/es.ts';

const outcomes = (lesson, attempt) =>
  Object.fromEntries(
    lessonVerdicts(lesson, attempt).map(({ url, verdicts }) => [url, verdicts.map(({ outcome }) => outcome)]),
  );

const codeIn = (...texts) => texts.flatMap((text) => text.split('`').filter((_, index) => index % 2 === 1));

describe.each(Object.entries(LESSONS))('%s', (id, lesson) => {
  test('states the verdicts that the engine gives', () => {
    expect(outcomes(lesson, lesson)).toEqual(lesson.stated);
  });

  test('has an exercise that changes them as it says', () => {
    expect(outcomes(lesson, lesson.solution)).toEqual(lesson.solution.stated);
    const solved = [lesson, lesson.solution].map((attempt) =>
      isSolved(lesson, lessonVerdicts(lesson, attempt)),
    );
    expect(solved).toEqual([false, true]);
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
