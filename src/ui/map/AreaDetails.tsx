import type { ReactNode } from 'react';
import { ruleSetFor } from '../../crawlers/policy.ts';
import { commonMessages } from '../../i18n/common/index.ts';
import { partName } from '../../i18n/siteViews/areas.ts';
import { siteViewsMessages } from '../../i18n/siteViews/index.ts';
import { treeMessages } from '../../i18n/tree/index.ts';
import { literalPattern } from '../../robots/edits/values.ts';
import { readablePath } from '../../robots/escapes.ts';
import { type Area, type AreaPart, canOpen, type MapPlace } from '../../site/map/areas.ts';
import { settledFileOf } from '../../store/file/settledFile.ts';
import { type BlockOrAllowStart, openDialog } from '../../store/page/view.ts';
import { selectPath, targetsOf } from '../../store/site/selection.ts';
import { showSiteAs } from '../../store/site/tree.ts';
import { Button } from '../kit/Button.tsx';
import { classes } from '../kit/classes.ts';
import { LineLink } from '../kit/LineLink.tsx';
import { useSlice, useWorkbench } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import { fillOf } from './AreaTile.tsx';
import styles from './SiteMap.module.css';

/** A parameter is blocked wherever it stands in a query, and not only where it comes first. */
function targetOf(place: MapPlace): Omit<BlockOrAllowStart, 'allow'> {
  const { kind, path, parameter } = place;
  if (parameter === null || kind === 'url') return { nodes: targetsOf([place]) };
  const start = literalPattern(path) + (kind === 'folder' ? '*' : '');
  if (parameter === '') return { list: `${start}?*` };
  const name = literalPattern(`${parameter}=`);
  return {
    list: kind === 'folder' ? `${start}?${name}\n${start}&${name}` : `${start}?${name}*\n${start}?*&${name}`,
  };
}

function PartCount({ part, agent }: { readonly part: AreaPart; readonly agent: string }): ReactNode {
  const m = useMessages(siteViewsMessages);
  const common = useMessages(commonMessages);
  return (
    <span className={styles.count}>
      <i className={classes(fillOf(part), styles.swatch)} />
      <strong>{partName(part, agent, m, common)}</strong> {common.urls(part.urls)}
    </span>
  );
}

export function Legend({ root, agent }: { readonly root: Area; readonly agent: string }): ReactNode {
  const m = useMessages(siteViewsMessages);
  return (
    <>
      <p className={styles.legend}>
        {root.parts.map((part, at) => (
          <PartCount key={at} part={part} agent={agent} />
        ))}
      </p>
      <p className="muted">{m.hint}</p>
    </>
  );
}

interface AreaDetailsProps {
  readonly area: Area;
  readonly agent: string;
  readonly onOpen: () => void;
}

/** Each answer in an area, with a URL that leads to its Why, and what can be done there. */
export function AreaDetails({ area, agent, onOpen }: AreaDetailsProps): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(siteViewsMessages);
  const tree = useMessages(treeMessages);
  const rules = ruleSetFor(
    useSlice(settledFileOf, (settled) => settled.file),
    agent,
  );
  const { path, parameter, isRest, parts, kind } = area;
  const name = readablePath(parameter === null || kind === 'url' ? path : `${path}?${parameter}`);
  /** What would change something: to allow where some URL is blocked, and to block where some is not. */
  const offers = [false, true].filter(
    (allow) => !isRest && parts.some(({ answer }) => (answer === 'blocked') === allow),
  );
  function showInTree(): void {
    showSiteAs(bench, 'tree');
    selectPath(bench, parts[0]!.example, 'elsewhere');
  }
  return (
    <>
      <div className={styles.actions}>
        <h3 title={name}>
          <code>{name}</code>{' '}
          <span className="muted">{isRest ? m.rest : area.lacksQueries && tree.noQuery}</span>
        </h3>
        {canOpen(area) ? (
          <Button small onClick={onOpen}>
            {m.open}
          </Button>
        ) : (
          <Button small onClick={showInTree}>
            {m.inTree}
          </Button>
        )}
        {offers.map((allow) => (
          <Button
            key={String(allow)}
            small
            onClick={() => openDialog(bench.app, { kind: 'blockOrAllow', allow, ...targetOf(area) })}
          >
            {allow ? tree.allow : tree.block}
          </Button>
        ))}
      </div>
      <ul>
        {parts.map((part, at) => {
          const line = rules.decide(part.example)?.line;
          const example = readablePath(part.example);
          return (
            <li key={at}>
              <PartCount part={part} agent={agent} />
              {part.urls > 1 && <span className="muted">{m.suchAs}</span>}
              <button
                type="button"
                title={m.why(example)}
                className={styles.example}
                onClick={() => selectPath(bench, part.example, 'tree')}
              >
                {example}
              </button>
              {line && <LineLink line={line} />}
            </li>
          );
        })}
      </ul>
    </>
  );
}
