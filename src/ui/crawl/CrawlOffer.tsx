import { Radar } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { crawlMessages } from '../../i18n/crawl/index.ts';
import { openCommandFor } from '../../live/address.ts';
import { wayTo } from '../../store/live/reach.ts';
import { openDialog } from '../../store/page/view.ts';
import { Button } from '../kit/Button.tsx';
import { useApp } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';

/** After the bookmarklet has brought one page: the way to the rest, or why there is none. */
export function CrawlOffer({ origin }: { readonly origin: string }): ReactNode {
  const app = useApp();
  const m = useMessages(crawlMessages);
  const [isCutOff, setCutOff] = useState(false);
  useEffect(() => {
    void wayTo(app, origin).then(({ by }) => setCutOff(by === 'browser'));
  }, [app, origin]);
  if (isCutOff) {
    return (
      <p>
        {m.cutOff} <code>{`${openCommandFor(new URL(origin))} --crawl`}</code>
      </p>
    );
  }
  return (
    <div className="cluster">
      <Button icon={Radar} onClick={() => openDialog(app, { kind: 'crawl' })}>
        {m.title}…
      </Button>
      <span className="muted">{m.offer}</span>
    </div>
  );
}
