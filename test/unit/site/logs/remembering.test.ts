import { expect, test, vi } from 'vitest';
import { remembering, rememberingInPlace } from '../../../../src/site/logs/remembering.ts';

test('texts that differ in one character keep their own answers, each worked out once', () => {
  const compute = vi.fn((text) => text.indexOf('b'));
  const answerOf = remembering(compute);
  const texts = ['', ...Array.from({ length: 40 }, (_, at) => `${'a'.repeat(at)}b`.padEnd(40, 'a'))];
  expect([...texts, ...texts].map(answerOf)).toEqual([...texts, ...texts].map((text) => text.indexOf('b')));
  expect(compute).toHaveBeenCalledTimes(texts.length);
});

test('parts of a line keep their own answers, also when there are too many or they are too long to remember', () => {
  const compute = vi.fn((part) => `of ${part}`);
  const answerAt = rememberingInPlace(compute);
  const answerOf = (part) => {
    const text = `"${part}"`;
    return answerAt({ text, bytes: new DataView(new TextEncoder().encode(text).buffer) }, 1, text.length - 1);
  };
  const few = ['', 'a', 'aaaa', 'aaaab', '', 'a', 'aaaa', 'aaaab'];
  expect(few.map(answerOf)).toEqual(few.map((part) => `of ${part}`));
  expect(compute).toHaveBeenCalledTimes(4);
  const many = [
    ...Array.from({ length: 20_010 }, (_, at) => `bot${at}`),
    'a'.repeat(5000),
    'bot20005',
    ...few,
  ];
  expect(many.map(answerOf)).toEqual(many.map((part) => `of ${part}`));
});
