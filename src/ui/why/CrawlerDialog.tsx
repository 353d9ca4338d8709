import type { ReactNode } from 'react';
import { ANY_AGENT, CATALOGUE_AS_OF, crawlerFor, findCrawler } from '../../crawlers/catalogue.ts';
import { tokenOrder } from '../../crawlers/policy.ts';
import { commonMessages } from '../../i18n/common/index.ts';
import { crawlersMessages } from '../../i18n/crawlers/index.ts';
import { Dialog } from '../kit/Dialog.tsx';
import { Facts } from '../kit/Facts.tsx';
import { useMessages } from '../kit/useMessages.ts';

/** What the catalogue knows of a crawler, and how sure that is. */
export default function CrawlerDialog({ agent }: { readonly agent: string }): ReactNode {
  const common = useMessages(commonMessages);
  const m = useMessages(crawlersMessages);
  const crawler = crawlerFor(agent);
  const isAny = agent === ANY_AGENT;
  const ofOrder = (fact: string): string => (crawler.orderConfirmed || isAny ? fact : m.unconfirmed(fact));
  const facts = [
    [m.fact.operator, crawler.operator ?? m.answer.unknown],
    [m.fact.purpose, m.purpose[crawler.purpose]],
    [m.fact.order, ofOrder(tokenOrder(crawler).join(' → '))],
    [m.fact.star, ofOrder(m.answer[crawler.followsStar ? 'yes' : 'no'])],
    [m.fact.honours, m.answer[crawler.honours]],
    [m.fact.crawlDelay, m.answer[crawler.crawlDelay]],
    [m.fact.reading, m.reading[crawler.reading]],
  ];
  return (
    <Dialog size="small" title={isAny ? common.anyCrawler : crawler.token}>
      <div className="stack">
        {crawler.retired && <p>{m.retiredAbout(crawler.successor)}</p>}
        {!crawler.fetches && <p>{m.noFetch}</p>}
        {!crawler.hasToken && <p>{m.noToken}</p>}
        {crawler.borrowsRules && <p>{m.borrowsRules(crawler.token)}</p>}
        <Facts facts={facts} />
        <p className="muted">
          {findCrawler(agent) ? m.claims(CATALOGUE_AS_OF) : isAny ? m.anyAbout : m.unknownAbout}{' '}
          {crawler.secondHand && m.secondHand}
        </p>
        {crawler.docs && (
          <a href={crawler.docs} target="_blank" rel="noreferrer">
            {m.docs}
          </a>
        )}
      </div>
    </Dialog>
  );
}
