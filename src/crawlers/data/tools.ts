import { type Crawler, crawler, type Facts, family } from '../crawler.ts';

const seo: Facts = { purpose: 'seo', honours: 'yes', crawlDelay: 'yes' };
const preview: Facts = { purpose: 'preview', secondHand: true };

/** SEO tools, archives and link previews. */
export const TOOL_CRAWLERS: readonly Crawler[] = [
  ...family(
    { ...seo, operator: 'Ahrefs', docs: 'https://ahrefs.com/robot' },
    { AhrefsBot: {}, AhrefsSiteAudit: {} },
  ),
  crawler('SemrushBot', {
    ...seo,
    operator: 'Semrush',
    secondHand: true,
    docs: 'https://www.semrush.com/bot',
  }),
  crawler('MJ12bot', { ...seo, operator: 'Majestic', docs: 'https://www.majestic12.co.uk' }),
  crawler('archive.org_bot', {
    operator: 'Internet Archive',
    purpose: 'archive',
    honours: 'partly',
    secondHand: true,
  }),
  crawler('ia_archiver', { operator: 'Alexa Internet', purpose: 'archive', secondHand: true, retired: true }),
  crawler('Twitterbot', { ...preview, operator: 'X', honours: 'yes' }),
  crawler('LinkedInBot', { ...preview, operator: 'LinkedIn' }),
  crawler('Pinterestbot', {
    operator: 'Pinterest',
    purpose: 'preview',
    honours: 'yes',
    docs: 'https://help.pinterest.com/en/business/article/pinterest-crawler',
  }),
  crawler('Slackbot-LinkExpanding', {
    ...preview,
    operator: 'Slack',
    honours: 'no',
    crawlDelay: 'no',
    docs: 'https://api.slack.com/robots',
  }),
];
