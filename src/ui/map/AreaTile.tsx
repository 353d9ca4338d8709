import type { ReactNode } from 'react';
import type { MapMeasure } from '../../analysis/map.ts';
import { commonMessages } from '../../i18n/common/index.ts';
import { areaAnswers, tileName } from '../../i18n/siteViews/areas.ts';
import { siteViewsMessages } from '../../i18n/siteViews/index.ts';
import { treeMessages } from '../../i18n/tree/index.ts';
import type { AreaPart } from '../../site/map/areas.ts';
import { linesIn, type Tile } from '../../site/map/tiles.ts';
import { classes } from '../kit/classes.ts';
import { useMessages } from '../kit/useMessages.ts';
import { ANSWER_ICONS } from '../kit/VerdictBadge.tsx';
import styles from './SiteMap.module.css';

interface AreaTileProps {
  readonly id: string;
  readonly tile: Tile;
  readonly measure: MapMeasure;
  readonly agent: string;
  readonly isChosen: boolean;
  readonly onClick: () => void;
}

const ROOM_FOR_A_SIGN = 14;

export const tileId = (place: number): string => `area-${place}`;

export const fillOf = ({ answer, isChanged }: AreaPart): string =>
  classes(styles.fill, styles[answer], isChanged && styles.changed);

export function AreaTile({ id, tile, measure, agent, isChosen, onClick }: AreaTileProps): ReactNode {
  const m = useMessages(siteViewsMessages);
  const common = useMessages(commonMessages);
  const { weight: weightWords } = useMessages(treeMessages);
  const { area, isFrame, left, top, width, height } = tile;
  const name = tileName(tile, m);
  const size = measure === 'urls' ? common.urls(area.urls) : weightWords[measure](area.weight);
  const answers = areaAnswers(area, agent, m, common);
  const label = [name, ...answers, size].join(', ');
  const lines = linesIn(tile);
  const Sign = ANSWER_ICONS[area.parts[0]!.answer];
  const sign = <Sign size={11} strokeWidth={2.5} aria-hidden />;
  const hasSignApart = lines < 2 && Math.min(width, height - lines * 2 * ROOM_FOR_A_SIGN) >= ROOM_FOR_A_SIGN;
  const facts = [...answers, ...(area.kind === 'url' && measure === 'urls' ? [] : [size])];
  return (
    // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/interactive-supports-focus -- the map holds the focus and hears the keys
    <div
      id={id}
      role="option"
      aria-selected={isChosen}
      aria-label={label}
      title={label}
      className={classes(styles.tile, isFrame && styles.folder, height > width && styles.upright)}
      style={{ left, top, width, height }}
      onClick={onClick}
    >
      {isFrame ? (
        <p>
          <strong>{name}</strong> <span>{size}</span>
        </p>
      ) : (
        <>
          {area.parts.map((part, at) => (
            <i key={at} className={fillOf(part)} style={{ flexGrow: part.weight / area.weight }} />
          ))}
          {lines > 0 && (
            <p>
              <strong className={classes(area.isRest && styles.rest)}>
                {lines === 1 && !hasSignApart && sign}
                {name}
              </strong>
              {facts.slice(0, lines - 1).map((fact, at) => (
                <span key={at}>{fact}</span>
              ))}
            </p>
          )}
          {hasSignApart && sign}
        </>
      )}
    </div>
  );
}
