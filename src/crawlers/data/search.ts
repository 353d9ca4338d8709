import { type Crawler, crawler, type Facts, family } from '../crawler.ts';

const search: Facts = { purpose: 'search', honours: 'yes', secondHand: true };
const YANDEX_DOCS = 'https://yandex.com/support/webmaster/en/robot-workings';
const yandex: Facts = { ...search, operator: 'Yandex', reading: 'yandex', crawlDelay: 'no' };

export const SEARCH_CRAWLERS: readonly Crawler[] = [
  ...family(
    {
      ...search,
      operator: 'Microsoft',
      crawlDelay: 'yes',
      docs: 'https://www.bing.com/webmasters/help/which-crawlers-does-bing-use-8c184ec0',
    },
    {
      // Bing's current help no longer mentions the msnbot step.
      bingbot: { fallbacks: ['msnbot'] },
      msnbot: {},
      AdIdxBot: { purpose: 'ads', honours: 'unknown', crawlDelay: 'unknown' },
    },
  ),
  crawler('Slurp', {
    ...search,
    operator: 'Yahoo',
    aliases: ['Yahoo Slurp', 'Yahoo! Slurp'],
    fallbacks: ['Yahoo Slurp', 'Yahoo! Slurp'],
    crawlDelay: 'yes',
    docs: 'https://help.yahoo.com/kb/SLN22600.html',
  }),
  crawler('Applebot', {
    ...search,
    operator: 'Apple',
    fallbacks: ['Googlebot'],
    orderConfirmed: true,
    crawlDelay: 'no',
    secondHand: false,
    docs: 'https://support.apple.com/en-us/119829',
  }),
  crawler('DuckDuckBot', {
    ...search,
    operator: 'DuckDuckGo',
    docs: 'https://duckduckgo.com/duckduckgo-help-pages/results/duckduckbot',
  }),
  ...family(
    { ...yandex, fallbacks: ['Yandex'], orderConfirmed: true, docs: `${YANDEX_DOCS}/user-agent` },
    {
      YandexBot: {},
      Yandex: { fallbacks: [] },
      YandexImages: {},
      YandexVideo: {},
      YandexMedia: {},
      YandexNews: {},
      YandexAdditionalBot: { purpose: 'ai-search', fallbacks: [], orderConfirmed: false },
      YandexAdditional: { purpose: 'ai-search', fallbacks: [], orderConfirmed: false },
    },
  ),
  // Some of these also ignore `Yandex`, and it is not known which: only their own name is sure to reach them.
  ...family(
    { ...yandex, purpose: 'other', followsStar: false, docs: `${YANDEX_DOCS}/check-yandex-robots` },
    {
      YandexAccessibilityBot: {},
      YandexCalendar: {},
      YandexDirect: { purpose: 'ads' },
      YandexDirectDyn: { purpose: 'ads' },
      YandexFavicons: {},
      YandexMetrika: {},
      YandexMobileBot: {},
      YandexMobileScreenShotBot: {},
      YandexOntoDBAPI: {},
      YandexPartner: {},
      YandexRCA: {},
      YandexScreenshotBot: {},
      YandexSearchShop: {},
      YandexTracker: {},
      YandexVideoParser: {},
      YaDirectFetcher: { purpose: 'ads', honours: 'no' },
    },
  ),
  ...family(
    { ...search, operator: 'Baidu', docs: 'https://help.baidu.com/question?prod_id=99&class=0&id=3001' },
    {
      Baiduspider: {},
      'Baiduspider-image': { fallbacks: ['Baiduspider'] },
      'Baiduspider-video': { fallbacks: ['Baiduspider'] },
      'Baiduspider-news': { fallbacks: ['Baiduspider'] },
      'Baiduspider-ads': { purpose: 'ads', honours: 'no' },
      'Baiduspider-cpro': { purpose: 'ads', honours: 'no' },
    },
  ),
  crawler('SeznamBot', {
    ...search,
    operator: 'Seznam',
    secondHand: false,
    docs: 'https://o-seznam.cz/napoveda/vyhledavani/en/crawling-control',
  }),
  crawler('Yeti', { ...search, operator: 'Naver' }),
  // Brave has no token of its own: it skips whatever Googlebot may not crawl.
  crawler('Brave', {
    ...search,
    operator: 'Brave',
    hasToken: false,
    reading: 'google',
    fallbacks: ['Googlebot'],
    docs: 'https://search.brave.com/help/brave-search-crawler',
  }),
];
