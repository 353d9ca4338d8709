import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { kindOf } from '../../../../src/site/import/kindOf.ts';
import { casePath } from '../../../support/files.ts';

it.each(readdirSync(casePath('lists')))('takes %s for URLs', async (name) => {
  expect(await kindOf(new Blob([readFileSync(casePath(`lists/${name}`))]))).toBe('urls');
});

it.each([
  ['project', '{"format":"portero","text":"User-agent: *"}'],
  ['project', '\ufeff{\r\n  "format": "portero"'],
  ['robots', ''],
  ['robots', '# See https://example.com/\nSitemap: https://example.com/s.xml'],
  ['robots', '/stray\nuser agent : *'],
  ['robots', Buffer.from('Disallow: /a', 'utf16le')],
  ['robots', '<html><a href="https://example.com/">'],
  ['urls', '/'],
  ['urls', '.\n./index.html'],
  ['urls', '.\n└── index.html'],
  ['urls', 'Title;Path\nHome;/a'],
  ['urls', '2001:db8::1 - - [x] "GET /a HTTP/1.1" 200 1'],
])('tells %s from %j', async (kind, content) => {
  expect(await kindOf(new Blob([content]))).toBe(kind);
});
