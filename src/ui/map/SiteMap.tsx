import { ChevronDown, Plus } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useMemo, useRef, useState } from 'react';
import type { MapMeasure } from '../../analysis/map.ts';
import type { SiteVerdicts } from '../../analysis/verdicts.ts';
import { ruleSetFor } from '../../crawlers/policy.ts';
import { siteViewsMessages } from '../../i18n/siteViews/index.ts';
import { weightsMessages } from '../../i18n/traffic/tree/index.ts';
import { treeMessages } from '../../i18n/tree/index.ts';
import { readablePath } from '../../robots/escapes.ts';
import { type Area, areaId, canOpen, type MapPlace, nameWithin, ROOT_PLACE } from '../../site/map/areas.ts';
import { neighbourOf, tilesOf } from '../../site/map/tiles.ts';
import { openDialog } from '../../store/page/view.ts';
import { clearSelection, selectLine } from '../../store/site/selection.ts';
import { treeOf } from '../../store/site/tree.ts';
import { Button } from '../kit/Button.tsx';
import { Menu } from '../kit/Menu.tsx';
import { Pending } from '../kit/Pending.tsx';
import { useSlice, useWorkbench, useWorkspace } from '../kit/state.tsx';
import { useAnswer } from '../kit/useAnswer.ts';
import { useMessages } from '../kit/useMessages.ts';
import { useSize } from '../kit/useSize.ts';
import { NoMatch } from '../tree/NoMatch.tsx';
import { SITE_BODY_ID } from '../tree/treeKeys.ts';
import { useCrawlerName } from '../tree/useCrawlerName.ts';
import { useViewpoint } from '../tree/useViewpoint.ts';
import { AreaDetails, Legend } from './AreaDetails.tsx';
import { AreaTile, tileId } from './AreaTile.tsx';
import styles from './SiteMap.module.css';

function DrawnMap({ overview }: { readonly overview: SiteVerdicts }): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(siteViewsMessages);
  const { yourSite } = useMessages(treeMessages);
  const viewpoint = useViewpoint();
  const { agent } = viewpoint;
  const crawler = useCrawlerName()(agent);
  const measureNames = { ...useMessages(weightsMessages).measure(agent), urls: m.urls };
  const siteName = useWorkspace(({ origin }) => origin.replace(/^https:\/\//, '')) || yourSite;
  const text = useSlice(treeOf, ({ filter }) => filter.text);
  /** The places that were opened to get here. */
  const [trail, setTrail] = useState<readonly MapPlace[]>([ROOT_PLACE]);
  const [chosenId, setChosenId] = useState<string | null>(null);
  const [wanted, setWanted] = useState<MapMeasure>('urls');
  const measures: MapMeasure[] = ['urls', ...overview.measures];
  const measure = measures.includes(wanted) ? wanted : 'urls';
  const answer = useAnswer('map', { ...viewpoint, place: trail.at(-1)!, measure, text });
  const map = answer.value;
  const canvas = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(canvas);
  const tiles = useMemo(() => (map ? tilesOf(map.root, width, height) : []), [map, width, height]);
  const chosen = tiles.find(({ area }) => areaId(area) === chosenId);

  function choose(area: Area | null): void {
    setChosenId(area && areaId(area));
    clearSelection(bench);
    const rule = area && ruleSetFor(bench.workspace.getState().file, agent).decide(area.parts[0]!.example);
    if (rule) selectLine(bench, rule.line, 'tree');
  }

  function go(places: readonly MapPlace[]): void {
    setTrail(places);
    choose(null);
    canvas.current?.focus();
  }

  function open(area: Area): void {
    const { kind, path, parameter } = area;
    if (canOpen(area)) go([...trail, { kind, path, parameter }]);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key } = event;
    const at = chosen ? tiles.indexOf(chosen) : -1;
    const inOrder = { Home: 0, End: tiles.length - 1, PageDown: at + 1, PageUp: at - 1 }[key];
    if (inOrder !== undefined || key.startsWith('Arrow')) {
      const next = inOrder === undefined && chosen ? neighbourOf(tiles, chosen, key) : tiles[inOrder ?? 0];
      if (next) choose(next.area);
    } else if ((key === 'Enter' || key === ' ') && chosen) open(chosen.area);
    else if (key === 'Escape' && chosen) choose(null);
    else if ((key === 'Backspace' || key === 'Escape') && trail.length > 1) go(trail.slice(0, -1));
    else return;
    event.preventDefault();
  }

  const sizes = measures.map((each) => ({
    label: measureNames[each],
    checked: each === measure,
    run: () => setWanted(each),
  }));
  return (
    <>
      <div className={styles.tools}>
        <nav aria-label={m.places}>
          {trail.map((place, at) => {
            const name = at === 0 ? siteName : readablePath(nameWithin(place, trail[at - 1]!));
            return at === trail.length - 1 ? (
              <strong key={at}>{name}</strong>
            ) : (
              <Button key={at} small variant="link" onClick={() => go(trail.slice(0, at + 1))}>
                {name} <span aria-hidden>›</span>
              </Button>
            );
          })}
        </nav>
        {measures.length > 1 ? (
          <Menu small variant="quiet" label={m.size} sections={[{ title: m.size, items: sizes }]}>
            {m.sizedBy(measureNames[measure])} <ChevronDown size={12} aria-hidden />
          </Menu>
        ) : (
          <p className="muted">{m.sizedBy(m.urls)}</p>
        )}
      </div>
      <div className={styles.frame}>
        <div
          ref={canvas}
          id={SITE_BODY_ID}
          role="listbox"
          tabIndex={0}
          aria-label={m.map(crawler)}
          aria-busy={answer.state === 'stale'}
          aria-activedescendant={chosen && tileId(tiles.indexOf(chosen))}
          className={styles.canvas}
          onKeyDown={onKeyDown}
        >
          {map &&
            tiles.map((tile, at) => (
              <AreaTile
                key={areaId(tile.area) + tile.around.path}
                id={tileId(at)}
                tile={tile}
                measure={map.measure}
                agent={agent}
                isChosen={tile === chosen}
                onClick={() => (tile === chosen ? open : choose)(tile.area)}
              />
            ))}
        </div>
        {tiles.length === 0 && (
          <div className={styles.empty}>
            {!map ? (
              <Pending answer={answer} />
            ) : map.root.urls === 0 && text !== '' ? (
              <NoMatch />
            ) : (
              <p>{m.nothing}</p>
            )}
          </div>
        )}
      </div>
      <div className={styles.details}>
        {map && chosen ? (
          <AreaDetails area={chosen.area} agent={agent} onOpen={() => open(chosen.area)} />
        ) : (
          map && <Legend root={map.root} agent={agent} />
        )}
      </div>
    </>
  );
}

/** Sizes drawn from example paths would pass for facts about the site. */
export default function SiteMap({ overview }: { readonly overview: SiteVerdicts }): ReactNode {
  const { app } = useWorkbench();
  const m = useMessages(siteViewsMessages);
  const { addYourOwn } = useMessages(treeMessages);
  if (!overview.isExample) return <DrawnMap overview={overview} />;
  return (
    <div className={styles.frame}>
      <div className={styles.empty}>
        <p>{m.needsUrls}</p>
        <Button icon={Plus} onClick={() => openDialog(app, { kind: 'addUrls' })}>
          {addYourOwn}
        </Button>
      </div>
    </div>
  );
}
