import { type Crawler, crawler, type Facts, family } from '../crawler.ts';

/** The draft user-agent value whose rules state a preference on AI training. */
export const TRAINING_PREFERENCE = '__usage_ai-training';

const reported: Facts = { honours: 'yes', secondHand: true };

export const AI_CRAWLERS: readonly Crawler[] = [
  ...family(
    { ...reported, operator: 'OpenAI', docs: 'https://developers.openai.com/api/docs/bots' },
    {
      GPTBot: { purpose: 'ai-training' },
      'OAI-SearchBot': { purpose: 'ai-search' },
      'ChatGPT-User': { purpose: 'user-fetch', honours: 'partly' },
      'OAI-AdsBot': { purpose: 'ads', honours: 'unknown' },
    },
  ),
  ...family(
    {
      ...reported,
      operator: 'Anthropic',
      crawlDelay: 'yes',
      docs: 'https://support.claude.com/en/articles/8896518',
    },
    {
      ClaudeBot: { purpose: 'ai-training' },
      'Claude-SearchBot': { purpose: 'ai-search' },
      'Claude-User': { purpose: 'user-fetch' },
      'anthropic-ai': { retired: true, successor: 'ClaudeBot', honours: 'unknown', crawlDelay: 'unknown' },
      'Claude-Web': { retired: true, successor: 'ClaudeBot', honours: 'unknown', crawlDelay: 'unknown' },
    },
  ),
  ...family(
    {
      ...reported,
      operator: 'Perplexity',
      docs: 'https://docs.perplexity.ai/docs/resources/perplexity-crawlers',
    },
    { PerplexityBot: { purpose: 'ai-search' }, 'Perplexity-User': { purpose: 'user-fetch', honours: 'no' } },
  ),
  crawler('Applebot-Extended', {
    operator: 'Apple',
    purpose: 'ai-training',
    honours: 'yes',
    crawlDelay: 'no',
    fetches: false,
    docs: 'https://support.apple.com/en-us/119829',
  }),
  ...family(
    { ...reported, operator: 'Amazon', crawlDelay: 'no', docs: 'https://developer.amazon.com/amazonbot' },
    {
      Amazonbot: { purpose: 'ai-training' },
      'Amzn-SearchBot': { purpose: 'ai-search', borrowsRules: true },
      'Amzn-User': { purpose: 'user-fetch', honours: 'partly' },
    },
  ),
  ...family(
    {
      ...reported,
      operator: 'Meta',
      docs: 'https://developers.facebook.com/docs/sharing/webmasters/web-crawlers',
    },
    {
      'Meta-ExternalAgent': { purpose: 'ai-training' },
      'Meta-WebIndexer': { purpose: 'ai-search' },
      'Meta-ExternalAds': { purpose: 'ads' },
      'Meta-ExternalFetcher': { purpose: 'user-fetch', honours: 'partly' },
      facebookexternalhit: { purpose: 'preview', honours: 'partly' },
    },
  ),
  ...family(
    { ...reported, operator: 'Mistral', docs: 'https://docs.mistral.ai/robots' },
    {
      'MistralAI-Training': { purpose: 'ai-training' },
      'MistralAI-Index': { purpose: 'ai-search', honours: 'unknown' },
      'MistralAI-User': { purpose: 'user-fetch', honours: 'unknown' },
    },
  ),
  ...family(
    { operator: 'Moonshot AI', honours: 'yes', docs: 'https://www.kimi.com/policies/kimi-crawlers' },
    {
      KimiBot: { purpose: 'ai-training' },
      'Kimi-SearchBot': { purpose: 'ai-search' },
      'Kimi-User': { purpose: 'user-fetch', honours: 'partly' },
    },
  ),
  crawler('DuckAssistBot', {
    ...reported,
    operator: 'DuckDuckGo',
    purpose: 'ai-search',
    docs: 'https://duckduckgo.com/duckduckgo-help-pages/results/duckassistbot',
  }),
  crawler('CCBot', {
    ...reported,
    operator: 'Common Crawl',
    purpose: 'ai-training',
    crawlDelay: 'yes',
    docs: 'https://commoncrawl.org/faq',
  }),
  crawler('Bytespider', {
    ...reported,
    operator: 'ByteDance',
    purpose: 'ai-training',
    honours: 'no',
    docs: 'https://zhanzhang.toutiao.com/docs/intro/26899',
  }),
  crawler(TRAINING_PREFERENCE, {
    purpose: 'ai-training',
    followsStar: false,
    orderConfirmed: true,
    crawlDelay: 'no',
    fetches: false,
    docs: 'https://datatracker.ietf.org/doc/draft-kelley-aipref-training-preference-signal',
  }),
];
