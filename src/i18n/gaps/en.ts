import type { GapData } from '../../analysis/gaps.ts';
import { en as crawl } from '../crawl/en.ts';
import { formatsFor } from '../format.ts';
import { en as importing } from '../import/en.ts';
import { en as live } from '../live/en.ts';

const { count, plural, some } = formatsFor('en');

const gaps: { [Kind in keyof GapData]: (gap: GapData[Kind]) => string } = {
  'robots-not-seen': ({ name, status }) =>
    `${name} did not give a robots.txt${status === null ? '' : ` (HTTP ${status})`}, so the site’s own rules were not seen.`,
  'not-robots-txt': ({ name }) =>
    `${name} is a template, a program or a web page, not the robots.txt that crawlers get. Check the file that the site serves or builds.`,
  'sitemap-failed': ({ url, reason, status }) => `${url}: ${live.sitemapFailures[reason](status)}.`,
  'sitemaps-missing': ({ source, urls }) =>
    `${source} lists ${count(urls.length, 'sitemap that was', 'sitemaps that were')} not read: ${some(urls)}`,
  'sitemaps-unread': ({ count: unread, limits }) => live.limited(unread, limits),
  'cut-off': ({ source }) => `${source} is cut off, so the URLs after the cut are missing.`,
  'crawl-ended': ({ end, waiting }) =>
    `The crawl did not finish. ${crawl.ends[end]}${waiting > 0 ? ` ${crawl.left(waiting)}` : ''}`,
  'pages-not-fetched': ({ count: pages }) =>
    `${count(pages, 'page', 'pages')} gave no answer that could be read.`,
  'list-missing': ({ source }) => `The list ${source} is missing, so its check could not be run.`,
  'log-lacks': ({ source, field }) => `${source}: ${importing.logGap[field]}`,
  'other-origin': ({ source, origin }) =>
    `${source} is about ${origin}, which this file does not judge, so the suggestions were not checked against it. If it is the same site, include that origin.`,
  'crawlers-left-out': ({ count: agents }) =>
    `Your URLs were not judged for ${count(agents, 'more crawler', 'more crawlers')}: the file gives too many of them long rules of their own.`,
  undecided: ({ agents }) =>
    `For ${plural(agents.length, 'this crawler', 'these crawlers')} the rules combine in too many ways to try them all: ${some(agents)}`,
};

export const en = { title: 'Not everything was checked', gaps };
