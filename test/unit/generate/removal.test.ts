import fc from 'fast-check';
import { Parser } from 'htmlparser2';
import { describe, expect, test } from 'vitest';
import { closingTest, curlCommand } from '../../../src/generate/removal/closingTest.ts';
import { PLATFORMS, snippetFor } from '../../../src/generate/removal/platforms.ts';
import { parseTargets, targetText } from '../../../src/generate/removal/target.ts';

// What Apache and nginx make of their snippets is tested on the servers themselves, in test/servers.

function parseTarget(typed) {
  const { targets, rejected } = parseTargets(typed, ['https://example.com']);
  return targets[0] ?? rejected[0].fault;
}

const snippet = (platform, ...lines) => snippetFor(platform, parseTargets(lines.join('\n')).targets);
const code = (platform, ...lines) => snippet(platform, ...lines).parts[0].code;

const awkwardLines = fc
  .array(
    fc.constantFrom(...Array.from('a/.?&=*$%#"\'\\{};<> ñ😀\u2028'), '%0A', '%2A', '%24', '%2F', '*.pdf'),
    {
      maxLength: 8,
    },
  )
  .map((parts) => `/${parts.join('')}`);

describe('targets', () => {
  test.each([
    ['/a.html', { kind: 'page', path: '/a.html' }],
    [' https://example.com/año 1.pdf#p2 ', { kind: 'page', path: '/a%C3%B1o%201.pdf' }],
    ['/a?', { kind: 'page', path: '/a' }],
    ['/a/?&', { kind: 'page', path: '/a/' }],
    ['/a?next=/b/', { kind: 'page', path: '/a?next=/b/' }],
    ['/a/$', { kind: 'page', path: '/a/' }],
    ['/a%2A%24', { kind: 'page', path: '/a*$' }],
    ['/a/', { kind: 'folder', path: '/a/' }],
    ['/a/*', { kind: 'folder', path: '/a/' }],
    ['https://example.com', { kind: 'folder', path: '/' }],
    ['.pdf', { kind: 'type', path: '/', extension: 'pdf' }],
    ['/*.pdf$', { kind: 'type', path: '/', extension: 'pdf' }],
    ['/a/*.tar.gz', { kind: 'type', path: '/a/', extension: 'tar.gz' }],
    ['www.example.com/a', { kind: 'page', path: '/a' }],
    ['/u.pdf?utm_source=mail', { kind: 'page', path: '/u.pdf' }],
    ['/?fbclid=1', { kind: 'page', path: '/' }],
    ['/view?utm_medium=a&id=7&gclid=b', { kind: 'page', path: '/view?id=7' }],
    ['https://cdn.example.com/a.pdf', 'other-site'],
    ['mailto:a@example.com', 'not-a-path'],
    ['/a*b', 'wildcard'],
  ])('reads %j', (typed, target) => {
    expect(parseTarget(typed)).toEqual(target);
  });

  test('a list skips blanks and repeats, and names the lines that it cannot read', () => {
    expect(parseTargets('/a\r\n\nhttps://example.com/a\n oops \n')).toEqual({
      targets: [{ kind: 'page', path: '/a' }],
      rejected: [{ line: 4, text: 'oops', fault: 'not-a-path' }],
      origin: null,
      pages: [{ target: { kind: 'page', path: '/a' }, url: '/a', reference: '' }],
    });
  });

  test('the text of a target reads back as that target', () => {
    fc.assert(
      fc.property(awkwardLines, (line) => {
        for (const target of parseTargets(line).targets)
          expect(parseTarget(targetText(target))).toEqual(target);
      }),
    );
  });
});

test.each(
  [
    ['meta', '/a.pdf', 'no-head'],
    ['meta', '*.docx', 'no-head'],
    ['iis', '*.pdf', 'file-type'],
    ['iis', '/a?id=1', 'query'],
    ['iis', '/a/$', 'folder-page'],
    ...['/a&b', '/a"b', '/a%0Ab', '/a%2Fb', '/%FF', '/.a', '/a./b', '//'].map((path) => [
      'iis',
      path,
      'character',
    ]),
    ['headersFile', '/a?id=1', 'query'],
    ['headersFile', '/a%2Ab', 'character'],
    ['headersFile', '/wiki/File:Map', 'character'],
    ['headersFile', `/${'a'.repeat(2000)}`, 'too-long'],
    ['apache', `/${'ñ'.repeat(500)}`, 'too-long'],
    ['nginx', `/${'%61'.repeat(1400)}`, 'too-long'],
  ].map(([platform, line, limit]) => ({ platform, line, limit })),
)('$platform leaves out $line', ({ platform, line, limit }) => {
  expect(snippet(platform, line)).toEqual({
    parts: [],
    leftOut: [{ target: parseTarget(line), limit }],
    caveats: [],
  });
  expect(snippet(platform, line, '/ok.htm').parts).toEqual(snippet(platform, '/ok.htm').parts);
});

test('the meta tag is for pages, and warns that a folder may hold other files', () => {
  expect(code('meta', '/a.php?file=b.pdf', '/v1.2')).toBe('<meta name="robots" content="noindex">\n');
  expect(snippet('meta', '/a/').caveats).toEqual(['other-files']);
});

test('IIS gets one well-formed location for each decoded path', () => {
  const paths = [];
  const onopentag = (name, { path }) => name === 'location' && paths.push(path);
  new Parser({ onopentag }, { xmlMode: true }).end(code('iis', '/', '/A/', '/a', "/l'año 1/😀.pdf"));
  expect(paths).toEqual(['.', 'a', "l'año 1/😀.pdf"]);
  expect(snippet('iis', '/a').caveats).toEqual(['iis-subpaths']);
  expect(snippet('iis', '/a/', '/b.pdf').caveats).toEqual([]);
});

test('_headers gets encoded paths with at most one wildcard', () => {
  expect(code('headersFile', '/año 1', '/a/', '/b/*.pdf')).toBe(
    ['/a%C3%B1o%201', '/a/*', '/b/*.pdf'].map((path) => `${path}\n  X-Robots-Tag: noindex\n`).join('\n'),
  );
});

test('_headers says what its hosts limit', () => {
  const pages = (length) => Array.from({ length }, (_, index) => `/${index}`);
  expect(snippet('headersFile', ...pages(100)).caveats).toEqual([]);
  expect(snippet('headersFile', ...pages(101), '*.pdf', '/a.html').caveats).toEqual([
    'rule-limit',
    'type-wildcard',
    'html-extension',
  ]);
});

test.each(PLATFORMS)('no path adds a line or a quote to the code for %s', (platform) => {
  const shape = ({ parts }) =>
    parts[0].code
      .replace(/^ *#.*[^\\\n]$/gm, '')
      .replace('"$args $uri"', '')
      .replace(/[^"\n]/g, '');
  fc.assert(
    fc.property(awkwardLines, (line) => {
      for (const target of parseTargets(line).targets) {
        const result = snippetFor(platform, [target]);
        if (result.parts.length > 0) expect(shape(result)).toBe(shape(snippet(platform, '/a')));
      }
    }),
  );
});

test.each([
  ['/a.pdf\n/b/', ['/a.pdf', '/']],
  ['/b/*.pdf\n/?p=7', ['/?p=7', '/']],
  ['*.pdf', ['/test.pdf', '/']],
  ['/a.pdf\n/$', ['/a.pdf']],
  ['/', ['/']],
])('the closing test of %j asks for %j', (list, paths) => {
  expect(closingTest(parseTargets(list).targets)).toEqual(paths);
});

test('no path can add to the command that tests it', () => {
  expect(curlCommand('https://example.com/a?b=$(c)`d`!\\[e]&f')).toBe(
    'curl -I "https://example.com/a?b=%24(c)%60d%60%21%5C%5Be%5D&f"',
  );
});
