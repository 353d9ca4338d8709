import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { decode } from '../../../src/index.ts';
import { withLineEnding } from '../../../src/robots/lineEnding.ts';
import { openBytes } from '../../../src/robots/open.ts';

const TEXT = 'User-agent: *\r\nDisallow: /año€\r\n';
const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['utf-8', bytes(TEXT)],
  ['utf-8', bytes([0xef, 0xbb, 0xbf], TEXT)],
  ['utf-8', bytes([0xef, 0xbb], TEXT)],
  ['utf-8', bytes([0xef], TEXT)],
  ['utf-16le', utf16(`\ufeff${TEXT}`)],
  ['utf-16be', utf16(`\ufeff${TEXT}`).swap16()],
  ['windows-1252', Buffer.from(TEXT.replace('€', '\x80'), 'latin1')],
])('decodes %s (%#)', (encoding, file) => {
  expect(decode(file)).toEqual({ text: TEXT, encoding });
});

test('a first character that starts like the mark is kept', () => {
  expect(decode(bytes('＃ note')).text).toBe('＃ note');
});

test.each(['a\nb\n', 'a\r\nb', 'a\rb\r', '', 'a \t\0\u2028b\n'])('%j is saved as it came', (text) => {
  const opened = openBytes(bytes(text));
  expect(opened.text).not.toContain('\r');
  expect(withLineEnding(opened.text, opened.lineEnding)).toBe(text);
});

test('mixed line ends become the commonest', () => {
  expect(openBytes(bytes('a\r\nb\nc\r\n')).lineEnding).toBe('CRLF');
});

test.each([
  ['binary', gzipSync(TEXT)],
  ['binary', bytes('%PDF-1.7\n1 0 obj')],
  ['binary', bytes([0x89], 'PNG\r\n')],
  ['binary', Buffer.alloc(100)],
  ['too-large', Buffer.alloc(10_000_001, 'a')],
])('refuses a file that is %s (%#)', (reason, file) => {
  expect(() => openBytes(file)).toThrow(reason);
});
