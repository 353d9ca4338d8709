import { type ReactNode, type SubmitEvent, useState } from 'react';
import { commonMessages } from '../../i18n/common/index.ts';
import { liveMessages } from '../../i18n/live/index.ts';
import { liveDialogMessages } from '../../i18n/liveDialog/index.ts';
import type { SitemapProgress } from '../../live/sitemaps.ts';
import { siteUrl } from '../../robots/typed/address.ts';
import { liveOf, openPasted, openSite, resetLive } from '../../store/opening/liveSite.ts';
import { Button } from '../kit/Button.tsx';
import { classes } from '../kit/classes.ts';
import { Choice } from '../kit/Field.tsx';
import { useApp, useAppSlice } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import { AddressField } from './AddressField.tsx';
import styles from './Live.module.css';
import { OtherWays, WaysToFetch } from './OtherWays.tsx';

function Progress({ progress }: { readonly progress: SitemapProgress | null }): ReactNode {
  const { fetchingRobots } = useMessages(liveDialogMessages);
  const live = useMessages(liveMessages);
  const text = progress ? live.progress(progress) : fetchingRobots;
  return (
    <div className={styles.progress}>
      <p>{text}</p>
      <progress aria-label={text} value={progress?.done || undefined} max={progress?.known} />
    </div>
  );
}

export function SiteForm(): ReactNode {
  const app = useApp();
  const messages = useMessages(liveDialogMessages);
  const common = useMessages(commonMessages);
  const live = useAppSlice(liveOf, (state) => state);
  const [address, setAddress] = useState('');
  const [withSitemaps, setWithSitemaps] = useState(true);
  const [isRefused, setRefused] = useState(false);
  const site = siteUrl(address);
  const isFetching = live.step === 'fetching';

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    setRefused(!site);
    if (site) void openSite(app, site, withSitemaps);
  }

  return (
    <div className="stack">
      <form className={classes('stack', styles.form)} onSubmit={submit}>
        <AddressField value={address} isRefused={isRefused} onChange={setAddress} />
        <div className={classes('cluster', styles.actions)}>
          <Choice
            type="checkbox"
            label={messages.withSitemaps}
            checked={withSitemaps}
            onChange={(event) => setWithSitemaps(event.target.checked)}
          />
          {/* One button in both roles, so that the focus stays on it. */}
          <Button
            type={isFetching ? 'button' : 'submit'}
            variant={live.step === 'idle' ? 'primary' : 'default'}
            onClick={(event) => {
              if (!isFetching) return;
              event.preventDefault();
              resetLive(app);
            }}
          >
            {isFetching ? common.cancel : messages.fetch}
          </Button>
        </div>
      </form>
      <div role="status" className="stack">
        {live.step === 'idle' && <p className="muted">{messages.intro}</p>}
        {isFetching && <Progress progress={live.progress} />}
      </div>
      {live.step === 'failed' ? (
        <OtherWays
          site={live.site}
          response={live.response}
          pasting={{ onPaste: (text) => void openPasted(app, live.site, text ?? '') }}
        />
      ) : (
        <WaysToFetch site={site} />
      )}
    </div>
  );
}
