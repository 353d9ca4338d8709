import { FIELD_NAMES } from '../../../robots/fields.ts';
import { code, codePointName, sentences, type Wordings } from '../wording.ts';
import { count, number, outcome, some } from './phrases.ts';

const ignoredBy = (googleReads: boolean) =>
  googleReads ? 'Google forgives that, but other crawlers skip the line.' : 'Crawlers skip the line.';

const CHARACTERS: Readonly<Record<number, string>> = {
  160: 'a no-break space',
  173: 'a soft hyphen',
  8203: 'a zero-width space',
  8206: 'a direction mark',
  8207: 'a direction mark',
  65279: 'a byte-order mark',
};

export const errors = {
  'not-robots-txt': {
    title: 'This is not a robots.txt',
    explanation: ({ format, hasRules }) =>
      sentences(
        format === 'binary' ? 'This is binary data, not text.' : `This is ${format}, not a list of rules.`,
        hasRules
          ? 'Crawlers pick out any line that happens to be a record and skip the rest.'
          : 'Crawlers find no rule in it, so the whole site is open.',
        format === 'RTF' ? 'Save the file as plain text.' : 'Check what your server sends for `/robots.txt`.',
      ),
  },
  'template-source': {
    title: 'This is the source of a robots.txt',
    explanation: ({ kind }) =>
      sentences(
        kind === 'code'
          ? 'This is a program that writes the file.'
          : 'This is a template that your site fills in.',
        'Crawlers get its output, so check that: open your site’s `/robots.txt`, or the file in its build folder.',
        'If this is that output, the site is not running it.',
      ),
  },
  'not-utf8': {
    title: 'The file was not saved as UTF-8',
    explanation: ({ encoding, affectsRecords }) =>
      sentences(
        encoding !== 'windows-1252'
          ? 'The original is UTF-16, in which crawlers such as Googlebot find no rule at all.'
          : affectsRecords
            ? 'The original is Windows-1252, so crawlers misread its accented letters and symbols.'
            : 'The original is Windows-1252. So far only comments are affected.',
        'Download it from here to get UTF-8, and publish that.',
      ),
  },
  'too-large': {
    title: ({ isOver }) => (isOver ? 'Crawlers stop reading here' : 'The file is close to the size limit'),
    explanation: ({ bytes, isOver, unreadRules }, { example }) =>
      sentences(
        `The file has ${number(bytes)} bytes, and Google reads only the first 512,000.`,
        isOver && unreadRules > 0 && `That loses ${count(unreadRules, 'rule', 'rules')}.`,
        outcome(example),
        isOver
          ? 'Yandex ignores the whole file.'
          : 'Past that, later rules are lost and Yandex ignores them all.',
        'Remove redundant rules, block folders, or mark single documents `noindex` instead. The file is public, so it also publishes the list of what it blocks.',
      ),
  },
  'rule-outside-group': {
    title: 'This rule applies to no crawler',
    explanation: ({ record }, { example }) =>
      sentences(`${code(record)} has no \`User-agent\` line above it, so it is ignored.`, outcome(example)),
    fix: 'Add User-agent: * above',
  },
  'misspelt-field': {
    title: 'A field name is misspelt',
    explanation: ({ written, field, googleReads }, { example }) =>
      sentences(
        `${code(written)} is not a field.`,
        googleReads
          ? `Google takes it for \`${FIELD_NAMES[field]}\`, but other crawlers skip the line.`
          : ignoredBy(false),
        field === 'user-agent' && 'For them, the rules below belong to the group above, or to none.',
        outcome(example),
      ),
    fix: ({ field }) => `Change to ${FIELD_NAMES[field]}`,
  },
  'missing-colon': {
    title: 'The colon is missing',
    explanation: ({ field, googleReads }, { example }) =>
      sentences(`\`${FIELD_NAMES[field]}\` has no colon after it.`, ignoredBy(googleReads), outcome(example)),
    fix: 'Add the colon',
  },
  'unreadable-line': {
    title: 'Crawlers cannot read this line',
    explanation: ({ text, looksLike }) =>
      sentences(
        `${code(text)} is neither a record nor a comment, so it does nothing.`,
        looksLike === 'sitemap' && 'A sitemap’s address needs `Sitemap:` before it.',
        looksLike === 'path' && 'Each path needs its own `Disallow:` or `Allow:`.',
      ),
    fix: ({ looksLike }) => (looksLike === 'sitemap' ? 'Add Sitemap:' : 'Make it a comment'),
  },
  'several-records': {
    title: 'Several records share one line',
    explanation: ({ records, first }, { example }) =>
      sentences(
        `Crawlers read one record a line, so they take these ${number(records)} for a single ${code(first)}.`,
        outcome(example),
      ),
    fix: 'Split the line',
  },
  'several-agents': {
    title: 'Several crawlers share one line',
    explanation: ({ agents }, { example }) =>
      sentences(
        `A \`User-agent\` line names one crawler. Of ${some(agents.map(code))}, at most the first follows this group.`,
        outcome(example),
      ),
    fix: 'Give each its own line',
  },
  'path-not-rooted': {
    title: 'This path matches no URL',
    explanation: ({ value }, { example }) =>
      sentences(`Every URL’s path starts with \`/\`, and ${code(value)} does not.`, outcome(example)),
    fix: ({ meant }) => (meant?.startsWith('/*') ? 'Match it anywhere' : 'Start with a slash'),
  },
  'url-as-path': {
    title: 'A full URL matches nothing',
    explanation: ({ path, host, isOtherHost }, { example }) =>
      sentences(
        'Rules are compared with the path alone, without the scheme and host.',
        outcome(example),
        (isOtherHost || path === '/') && `If ${code(host)} is another host, it needs its own robots.txt.`,
      ),
    fix: 'Keep only the path',
  },
  'comment-cuts-path': {
    title: 'A # cuts this path short',
    explanation: ({ written, read }, { example }) =>
      sentences(
        `\`#\` starts a comment, so crawlers read ${code(written)} as ${read === '' ? 'an empty rule' : code(read)}.`,
        outcome(example),
        'No rule can match the part of a URL after `#`. If you meant a comment, put a space before it.',
      ),
  },
  'invisible-character': {
    title: 'An invisible character is in this line',
    explanation: ({ codePoint }, { example }) =>
      sentences(
        `The line holds ${CHARACTERS[codePoint] ?? 'a character that does not show'} (${codePointName(codePoint)}), which crawlers take as part of the name or value.`,
        outcome(example),
      ),
    fix: 'Remove it',
  },
  'bad-sitemap': {
    title: 'Crawlers cannot find this sitemap',
    explanation: ({ value, fault }) =>
      ({
        empty: 'The line gives no address.',
        wrapped: 'The address is on the next line, where crawlers do not look for it.',
        relative: `${code(value)} is only a path. A sitemap needs its full URL, starting with \`https://\`.`,
        several: 'The line holds several addresses, which crawlers take for one.',
        malformed: `${code(value)} is not a full URL, such as \`https://example.com/sitemap.xml\`.`,
      })[fault],
    fix: ({ fault }) =>
      ({
        empty: 'Remove the line',
        wrapped: 'Join the lines',
        relative: 'Write the full URL',
        several: 'Give each its own line',
        malformed: 'Write the full URL',
      })[fault],
  },
  'placeholder-sitemap': {
    title: 'This sitemap is not on your site',
    explanation: ({ host, kind }) =>
      sentences(
        {
          local: `${code(host)} is a local address, which crawlers cannot reach.`,
          unset: `${code(host)} is what a build writes when the site’s address was never set.`,
          sample: `${code(host)} looks like a sample that was never replaced.`,
          staging: `${code(host)} looks like a staging or preview copy of your site.`,
        }[kind],
        'Write your site’s public address, here or in the settings of whatever writes this file.',
      ),
    fix: 'Use your site’s address',
  },
} satisfies Partial<Wordings>;
