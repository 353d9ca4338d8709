import type { RobotsResponse } from '../../live/robots.ts';
import type { SitemapFailure, SitemapReport } from '../../live/sitemaps.ts';
import { Catalogue } from '../catalogue.ts';
import { en } from './en.ts';

export const liveMessages = new Catalogue('live', en);

/** What happened, then what crawlers make of it, then anything else worth knowing. */
export function describeResponse(response: RobotsResponse, messages: typeof en): string[] {
  const { outcome, redirects, finalUrl, status } = response;
  const sentences = [...messages.outcomes[outcome](response)];
  if (status !== null && outcome !== 'too-many-redirects') {
    if (redirects === null) sentences.push(messages.redirectedUnseen(finalUrl));
    else if (redirects > 0) sentences.push(messages.redirected(redirects, finalUrl));
    const { origin, pathname } = new URL(finalUrl);
    if (pathname === '/robots.txt' && finalUrl !== response.url) sentences.push(messages.moved(origin));
  }
  if (outcome === 'rules') {
    const type = response.contentType.replace(/;.*/, '').trim().toLowerCase();
    if (type !== '' && type !== 'text/plain') sentences.push(messages.wrongType(type));
    if (status !== 200) sentences.push(messages.not200);
  }
  return sentences;
}

export function describeSitemaps({ read, urls, unread, limits }: SitemapReport, messages: typeof en): string {
  const summary = messages.sitemapsRead(read, urls);
  return unread > 0 ? `${summary} ${messages.limited(unread, limits)}` : summary;
}

export function describeSitemapFailure({ reason, status }: SitemapFailure, messages: typeof en): string {
  return messages.sitemapFailures[reason](status);
}
