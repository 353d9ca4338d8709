import type { Field } from '../../../robots/fields.ts';
import { code, sentences, type Wordings } from '../wording.ts';
import { outcome } from './phrases.ts';

const READERS: Partial<Record<Field, string>> = {
  'crawl-delay': 'Google, Yandex and Apple ignore it. Bing, Yahoo and some SEO and AI crawlers slow down.',
  'content-signal':
    'It is Cloudflare’s way to state a preference. It blocks nothing, and Google does not read it.',
  'content-usage':
    'It is an IETF draft for stating a preference. It blocks nothing, and Google does not read it.',
  'clean-param': 'Only Yandex reads it.',
  host: 'Only Yandex read it, and it stopped in 2018. Redirect to the host that you prefer.',
  'request-rate': 'Only Seznam is known to read it.',
  license: 'Only crawlers that support the RSL standard read it. It blocks nothing.',
  agentmap: 'Only AI agents that look for an agent catalogue read it.',
  schemamap: 'Only tools that look for structured-data feeds read it.',
};

export const notes = {
  'redundant-rule': {
    title: 'This rule changes nothing',
    explanation: ({ value, reason, byLine }) =>
      sentences(
        {
          duplicate: `${code(value)} repeats line ${byLine}.`,
          covered: `Line ${byLine} already covers ${code(value)}.`,
          overridden: `Line ${byLine} says the opposite of ${code(value)} and always wins.`,
        }[reason],
        'Removing it alters no verdict for any crawler.',
      ),
    fix: 'Remove the rule',
  },
  'parameter-position': {
    title: 'The parameter is missed in another position',
    explanation: ({ parameter, misses }, { example }) =>
      sentences(
        `The rule misses ${code(parameter)} when it ${misses === 'later' ? 'follows another parameter' : 'is the first parameter'}.`,
        outcome(example),
      ),
    fix: 'Cover both',
  },
  'reveals-path': {
    title: 'This line advertises something private',
    explanation: ({ value }) =>
      `Anyone can read robots.txt, and it keeps nobody out. If ${code(value)} is private, put it behind a password or take it off the server.`,
  },
  'unsupported-field': {
    title: ({ field }) =>
      field === 'noindex' ? 'Noindex does not work here' : 'Not every crawler reads this field',
    explanation: ({ written, field, isOutsideGroup }, { example }) => {
      if (isOutsideGroup)
        return `${code(written)} has no \`User-agent\` line above it, so it applies to no crawler.`;
      if (field !== 'noindex') {
        return `${code(written)} is not part of the standard. ${(field && READERS[field]) ?? 'No crawler is known to read it.'}`;
      }
      return sentences(
        'Google stopped reading `Noindex` in 2019, so the line keeps nothing out of search.',
        outcome(example),
        'Use a `noindex` meta tag or header, and leave the page unblocked.',
      );
    },
  },
  'readings-differ': {
    title: 'Crawlers read this line differently',
    explanation: ({ cause }, { example }) =>
      sentences(
        {
          'empty-disallow': 'Yandex takes an empty `Disallow` for `Allow: /`.',
          'index-page': 'Google lets an `Allow` for an index page open its folder’s URL too.',
          escapes: 'Google and Yandex compare `%` escapes as written, while the standard decodes some.',
          'wildcard-length': 'Yandex does not count `*` and `$` when it picks the longest rule.',
          'long-line': 'Yandex ignores a rule over 1,024 characters, and Google cuts a line at 16,663 bytes.',
          'cut-name':
            'Google stops reading a name at its first space, digit or dot, so one of its crawlers follows this group.',
        }[cause],
        outcome(example),
        example && `By the standard, it would be ${example.allowed ? 'blocked' : 'allowed'}.`,
      ),
    fix: 'Use an empty Allow',
  },
  'retired-agent': {
    title: 'This crawler is retired',
    explanation: ({ agent, successor }, { example }) =>
      sentences(
        `${agent} is no longer in use.`,
        successor ? `${successor} took its place, and no group names it.` : 'The line does no harm.',
        outcome(example),
      ),
    fix: ({ successor }) => `Change to ${successor}`,
  },
} satisfies Partial<Wordings>;
