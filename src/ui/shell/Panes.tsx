import { ChevronsLeftRight } from 'lucide-react';
import { type ReactNode } from 'react';
import { shellMessages } from '../../i18n/shell/index.ts';
import { focusPane, PANES, type PaneId, showPane, viewOf } from '../../store/page/view.ts';
import { TextPane } from '../editor/TextPane.tsx';
import { FormPane } from '../form/FormPane.tsx';
import { Boundary } from '../kit/Boundary.tsx';
import { classes } from '../kit/classes.ts';
import { useApp, useAppSlice } from '../kit/state.tsx';
import { Tabs, tabPanelProps } from '../kit/Tabs.tsx';
import { useMessages } from '../kit/useMessages.ts';
import { ProblemsCount } from '../problems/ProblemsCount.tsx';
import { SitePane } from '../tree/SitePane.tsx';
import { WhyPanel } from '../why/WhyPanel.tsx';
import styles from './Panes.module.css';
import { ReviewPane } from './ReviewPane.tsx';
import { Splitter } from './Splitter.tsx';
import { useIsWide } from './useIsWide.ts';
import { usePaneFocus } from './usePaneFocus.ts';
import { useShares } from './useShares.ts';

/** Made once, so that resizing a pane does not render its content again. */
const CONTENT: Record<PaneId, ReactNode> = {
  form: <FormPane />,
  text: <TextPane />,
  review: <ReviewPane />,
  site: (
    <>
      <SitePane />
      <WhyPanel />
    </>
  ),
};

/** The most that the two side panes may take together, in per cent. */
const MOST_FOR_SIDES = 78;

function Pane({
  id,
  hidden,
  share,
}: {
  readonly id: PaneId;
  readonly hidden: boolean;
  readonly share?: number | undefined;
}): ReactNode {
  const m = useMessages(shellMessages);
  return (
    <section
      id={`pane-${id}`}
      aria-label={m.pane[id]}
      tabIndex={-1}
      hidden={hidden}
      className={styles.pane}
      style={share ? { flex: `0 0 ${share}%` } : undefined}
    >
      <Boundary name={m.pane[id]}>{CONTENT[id]}</Boundary>
    </section>
  );
}

/** What is left of a collapsed pane. */
function Rail({ id }: { readonly id: PaneId }): ReactNode {
  const app = useApp();
  const m = useMessages(shellMessages);
  return (
    <button
      type="button"
      id={`expand-${id}`}
      aria-label={m.expand(m.pane[id])}
      className={styles.rail}
      onClick={() => focusPane(app, id)}
    >
      <ChevronsLeftRight size={14} aria-hidden />
      <span>{m.pane[id]}</span>
    </button>
  );
}

/** Side by side on a wide screen and tabs on a narrow one. The panes stay mounted either way. */
export function Panes(): ReactNode {
  const app = useApp();
  const m = useMessages(shellMessages);
  const isWide = useIsWide();
  const selected = useAppSlice(viewOf, (view) => view.pane);
  const collapsed = useAppSlice(viewOf, (view) => view.collapsed);
  const [shares, setShare] = useShares();
  usePaneFocus();
  const isReviewWide = useAppSlice(viewOf, (view) => view.isReviewWide);
  const folded = isReviewWide ? [...collapsed, 'form', 'text'] : collapsed;
  const shows = (pane: PaneId): boolean => (isWide ? !folded.includes(pane) : pane === selected);
  const showsMiddle = shows('text') || ((!isWide || isReviewWide) && shows('review'));
  const shareOf = (pane: keyof typeof shares): number | undefined =>
    isWide && (pane === 'review' ? shows('text') : showsMiddle) && shows(pane) ? shares[pane] : undefined;
  const rail = (pane: PaneId): ReactNode => isWide && !shows(pane) && <Rail id={pane} />;
  const splitter = (pane: keyof typeof shares, edge: 'left' | 'right' | 'bottom', max: number): ReactNode =>
    shareOf(pane) && (
      <Splitter
        label={m.resize(m.pane[pane])}
        edge={edge}
        value={shares[pane]}
        max={max}
        onChange={(share) => setShare(pane, share)}
      />
    );

  const tabs = PANES.map((id) => ({
    id,
    label: (
      <>
        {m.pane[id]} {id === 'review' && <ProblemsCount />}
      </>
    ),
  }));
  return (
    <main className={styles.main}>
      {!isWide && (
        <Tabs
          name="panes"
          label={m.panes}
          tabs={tabs}
          selected={selected}
          onSelect={(pane) => showPane(app, pane)}
          className={styles.tabs}
        />
      )}
      <div className={styles.panes} {...(!isWide && tabPanelProps('panes', selected))}>
        {rail('form')}
        <Pane id="form" hidden={!shows('form')} share={shareOf('form')} />
        {splitter('form', 'left', MOST_FOR_SIDES - shares.site)}
        {rail('text')}
        <div
          hidden={!showsMiddle}
          className={classes(styles.middle, isWide && !shows('review') && styles.folded)}
        >
          <Pane id="text" hidden={!shows('text')} />
          {splitter('review', 'bottom', 80)}
          <Pane id="review" hidden={!isWide && !shows('review')} share={shareOf('review')} />
        </div>
        {splitter('site', 'right', MOST_FOR_SIDES - shares.form)}
        <Pane id="site" hidden={!shows('site')} share={shareOf('site')} />
        {rail('site')}
      </div>
    </main>
  );
}
