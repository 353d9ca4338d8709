import type { Field } from '../../robots/fields.ts';

interface FieldHelp {
  readonly meaning: string;
  readonly readers: string;
  /** A sample value. */
  readonly value: string;
}

const standard = 'Standard (RFC 9309).';
const abandoned = 'An old proposal. No crawler is known to read it.';
const informal = 'No specification was found, and no crawler is known to read it.';

export const en: Readonly<Record<Field, FieldHelp>> = {
  'user-agent': {
    meaning: 'Names a crawler that the rules below are for. `*` stands for any crawler that no group names.',
    readers: standard,
    value: 'Googlebot',
  },
  disallow: {
    meaning:
      'Asks crawlers not to fetch URLs whose path starts this way. `*` is any text and a final `$` ends the URL. A blocked page can still be listed in search.',
    readers: standard,
    value: '/cart/',
  },
  allow: {
    meaning: 'Makes an exception to a `Disallow`. The longest matching rule wins, and `Allow` wins a tie.',
    readers: standard,
    value: '/cart/help',
  },
  sitemap: {
    meaning: 'The full URL of a sitemap. It belongs to no group, may be repeated and may be on another host.',
    readers: 'Read by the main search engines.',
    value: 'https://example.com/sitemap.xml',
  },
  'crawl-delay': {
    meaning: 'The seconds that this group’s crawlers should wait between requests.',
    readers: 'Bing, Yahoo and some SEO and AI crawlers read it. Google, Yandex and Apple do not.',
    value: '5',
  },
  'content-signal': {
    meaning:
      'States what content may be used for, after an optional path: `search`, `ai-input` and `ai-train`, each `yes` or `no`, and `use`. It blocks nothing.',
    readers: 'Cloudflare’s extension. Google does not read it.',
    value: 'search=yes, ai-train=no',
  },
  'content-usage': {
    meaning:
      'States what content may be used for, after an optional path: `search`, `ai-use` and `train-ai`, each `y` or `n`. It blocks nothing.',
    readers: 'An IETF draft, which may still change.',
    value: 'train-ai=n',
  },
  'clean-param': {
    meaning:
      'Parameters that do not change a page, joined by `&`, then an optional path. At most 500 characters.',
    readers: 'Only Yandex reads it.',
    value: 'ref&sid /shop/',
  },
  host: {
    meaning: 'Named the preferred mirror of a site. A redirect does that today.',
    readers: 'Only Yandex read it, and it stopped in 2018.',
    value: 'example.com',
  },
  'request-rate': {
    meaning: 'How many requests this group’s crawlers may make in a period, then optional hours in UTC.',
    readers: 'Only Seznam is known to read it.',
    value: '10/1m',
  },
  'visit-time': {
    meaning: 'The hours at which this group’s crawlers should visit.',
    readers: abandoned,
    value: '0100-0600',
  },
  'robot-version': {
    meaning: 'The version of the format that a group uses.',
    readers: abandoned,
    value: '2.0',
  },
  comment: {
    meaning: 'A remark for whoever runs the crawler.',
    readers: abandoned,
    value: 'Please crawl at night',
  },
  noindex: {
    meaning: 'Was meant to keep pages out of search. Use a `noindex` meta tag or header instead.',
    readers: 'Google stopped reading it in September 2019.',
    value: '/drafts/',
  },
  license: {
    meaning:
      'The full URL of a licence for the content. Lines in a group replace those above the first group.',
    readers: 'Read by crawlers that support RSL 1.0.',
    value: 'https://example.com/license.xml',
  },
  agentmap: {
    meaning: 'The URL of a catalogue of what the site offers to AI agents.',
    readers: 'An extension that search engines are not known to read.',
    value: 'https://example.com/.well-known/ard.json',
  },
  schemamap: {
    meaning: 'The URL of an index of the site’s structured data.',
    readers: 'An extension of NLWeb, which Yoast also writes.',
    value: 'https://example.com/schemamap.xml',
  },
  llms: {
    meaning: 'The URL of the site’s llms.txt.',
    readers: informal,
    value: 'https://example.com/llms.txt',
  },
  'llm-policy': {
    meaning: 'The URL of the site’s policy on language models.',
    readers: informal,
    value: 'https://example.com/ai-policy',
  },
};
