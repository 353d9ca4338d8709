import { star, testProblem } from '../harness.ts';

testProblem(
  'not-robots-txt',
  [
    {
      text: '\n<!DOCTYPE html>\n<html>\n<p>Not found: sorry</p>\n</html>',
      lines: [2],
      fixed: null,
      says: 'the whole site is open',
    },
    { text: '{\n  "error": "not found"\n}', lines: [1], fixed: null, says: 'JSON' },
    {
      text: '{\\rtf1\\ansi\nUser-agent: *\\\nDisallow: /a\\\n}',
      lines: [1],
      fixed: null,
      says: 'plain text',
    },
    { text: '<?xml version="1.0"?>\n<urlset></urlset>', lines: [1], fixed: null, says: 'XML' },
    { text: '\0\0\x01\0\x03\0\0', lines: [1], fixed: null, says: 'binary' },
    { text: star('Disallow: /a', '<html>', '<p>Hosted here</p>', '</html>'), lines: [3], fixed: null },
  ],
  [
    '',
    `<!-- cached -->\n${star('Disallow: /a')}`,
    `# <html> is not served here\n${star('Disallow: /<html>')}`,
  ],
);
