import fc from 'fast-check';

const joined = (parts, maxLength) =>
  fc.array(fc.constantFrom(...parts), { maxLength }).map((list) => list.join(''));

/** Few enough characters that rules and paths collide often. */
export const paths = joined(['a', 'b', '/', '?', '.', '$', '%61', '%2A', 'é', 'index.html'], 5).map(
  (rest) => `/${rest}`,
);

export const patterns = fc
  .tuple(
    fc.constantFrom('/', '/', '/', '/', '*', ''),
    joined(['a', 'a', 'b', '/', '*', '?', '.', '$', '%61', '%2a', 'é', 'index.html'], 4),
  )
  .map((parts) => parts.join(''));

export const AGENTS = [
  '*',
  'Googlebot',
  'Googlebot-Image',
  'bingbot',
  'msnbot',
  'Yandex',
  'GPTBot',
  'CCBot',
  'MJ12bot',
];

const agentLines = fc.constantFrom(...AGENTS, '*', '*').map((agent) => `User-agent: ${agent}`);
const ruleLines = fc
  .tuple(
    fc.constantFrom('Allow: ', 'Disallow: ', 'Disallow: ', 'disallow:'),
    patterns,
    fc.constantFrom('', '', '', ' # why'),
  )
  .map((parts) => parts.join(''));
const otherLines = fc.constantFrom(
  '',
  '',
  '# note',
  'Crawl-delay: 5',
  'Sitemap: https://example.com/s.xml',
  'Foo: bar',
  'stray words here',
);
/** Lines that only Google reads. */
const sloppyLines = fc.constantFrom(
  'Disalow: /a',
  'Disallow /b',
  'Useragent: Googlebot',
  'User agent: *',
  'Allow /ab',
);

function files(...extra) {
  const line = fc.oneof(
    { arbitrary: agentLines, weight: 6 },
    { arbitrary: ruleLines, weight: 10 },
    { arbitrary: otherLines, weight: 4 },
    ...extra,
  );
  return fc
    .tuple(fc.array(line, { maxLength: 14, size: 'max' }), fc.constantFrom('', '\n'))
    .map(([lines, ending]) => lines.join('\n') + ending);
}

/** Any order of well-spelt lines: rules with no group, groups with no rules, repeated groups. */
export const robotsTexts = files();

/** The same, with typos that the readings take differently. */
export const sloppyRobotsTexts = files({ arbitrary: sloppyLines, weight: 2 });
