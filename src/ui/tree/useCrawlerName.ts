import { ANY_AGENT } from '../../crawlers/catalogue.ts';
import { commonMessages } from '../../i18n/common/index.ts';
import { useMessages } from '../kit/useMessages.ts';

export function useCrawlerName(): (agent: string) => string {
  const { anyCrawler } = useMessages(commonMessages);
  return (agent) => (agent === ANY_AGENT ? anyCrawler : agent);
}
