import { CRAWLERS, crawlerFor } from '../../crawlers/catalogue.ts';
import type { Crawler } from '../../crawlers/crawler.ts';
import { section, type Template } from './template.ts';

/** Each search engine, and the token that its crawlers answer to. */
export const ENGINES = {
  Google: 'Googlebot',
  Bing: 'bingbot',
  Yahoo: 'Slurp',
  DuckDuckGo: 'DuckDuckBot',
  Apple: 'Applebot',
  Yandex: 'Yandex',
  Baidu: 'Baiduspider',
  Seznam: 'SeznamBot',
  Naver: 'Yeti',
} as const;

export type Engine = keyof typeof ENGINES;

/** Other operators' crawlers that follow an engine's group when they have none of their own. */
export function followersOf(engine: Engine): Crawler[] {
  const { token, operator } = crawlerFor(ENGINES[engine]);
  return CRAWLERS.filter((crawler) => crawler.operator !== operator && crawler.fallbacks.includes(token));
}

export function oneEngine(engine: Engine): Template {
  const followers = followersOf(engine).filter((crawler) => crawler.hasToken);
  return [
    { agents: [ENGINES[engine]], sections: [section('chosenEngine', [], ['/'])] },
    {
      agents: ['*', ...followers.map((crawler) => crawler.token)],
      sections: [section('otherCrawlers', ['/'])],
    },
  ];
}
