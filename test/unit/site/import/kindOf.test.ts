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
  ['robots', Buffer.from('\ufeffDisallow: /a', 'utf16le')],
  ['robots', '<html><a href="https://example.com/">'],
  ['robots', 'User-agent *\nDisallow /admin/'],
  ['robots', 'User-agent; *\nDisallow; /admin/'],
  ['robots', '# Mine\nUser-agent = Googlebot\nDisallow=/admin/ # staff'],
  ['robots', 'User-agent Slurp\r\nAllow /a\r\nSitemap https://example.com/s.xml'],
  ['link', ' https://example.com/portero/#v1.12.eJwrSS0uAQAEXQHB\n'],
  ['urls', 'https://example.com/changelog#v1.2'],
  ['urls', 'https://example.com/changelog#v1.2.3'],
  ['urls', 'User-agent;Path\nGooglebot;/a'],
  ['urls', 'allow;/a;200\ndisallow;/b;200'],
  ['urls', '/'],
  ['urls', '.\n./index.html'],
  ['urls', '.\n└── index.html'],
  ['urls', 'Title;Path\nHome;/a'],
  ['urls', '2001:db8::1 - - [x] "GET /a HTTP/1.1" 200 1'],
])('tells %s from %j', async (kind, content) => {
  expect(await kindOf(new Blob([content]))).toBe(kind);
});
