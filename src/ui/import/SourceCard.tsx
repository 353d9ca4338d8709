import { Trash2 } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import { commonMessages } from '../../i18n/common/index.ts';
import { addUrlsMessages } from '../../i18n/import/dialog/index.ts';
import { importMessages } from '../../i18n/import/index.ts';
import { countUrls } from '../../site/import/origins.ts';
import { reportOf } from '../../site/import/report.ts';
import type { LogRepeat } from '../../site/sources/repeatedLogs.ts';
import type { SourceSummary } from '../../site/sources/source.ts';
import { importsOf } from '../../store/import/imports.ts';
import { renewalOf } from '../../store/import/replacing.ts';
import { siteOf } from '../../store/site/verdicts.ts';
import { SourceCheck } from '../checks/SourceCheck.tsx';
import { IconButton } from '../kit/Button.tsx';
import { useSlice, useWorkbench } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import { LogNotes } from '../traffic/LogNotes.tsx';
import styles from './AddUrls.module.css';
import { Children } from './Children.tsx';
import { ColumnChooser } from './ColumnChooser.tsx';
import { ReadAs } from './ReadAs.tsx';
import { ReportDetails } from './ReportDetails.tsx';
import { SinceLastTime } from './SinceLastTime.tsx';

interface SourceCardProps {
  readonly source: SourceSummary;
  /** The sitemaps that an index lists and the site has. */
  readonly loaded: ReadonlySet<string>;
  readonly logRepeat: LogRepeat | undefined;
  readonly onRemove: (name: string) => void;
}

const NOTED_COLUMNS = ['clicks', 'hits', 'status', 'listedThoughBlocked', 'reference'] as const;

const MAY_BE_MISTAKEN = ['log', 'table', 'list'];

const dotted = (parts: readonly (string | false | null)[]): string => parts.filter(Boolean).join(' · ');

export function SourceCard({ source, loaded, logRepeat, onRemove }: SourceCardProps): ReactNode {
  const bench = useWorkbench();
  const common = useMessages(commonMessages);
  const m = useMessages(addUrlsMessages);
  const { missingFacts, repeatedLogs } = useMessages(importMessages);
  const { id, format, columns, children } = source;
  const isRecent = useSlice(importsOf, ({ recent }) => recent.includes(id));
  const isLatest = useSlice(importsOf, ({ recent }) => recent.at(-1) === id);
  const table = useSlice(importsOf, ({ tables }) => tables[id]);
  const file = useSlice(importsOf, ({ files }) => (MAY_BE_MISTAKEN.includes(format) ? files[id] : undefined));
  const earlier = useSlice(importsOf, (state) => state.earlier[id]);
  const fresh = useSlice(siteOf, ({ overview }) => overview?.census.added[id]);
  const missing = useMemo(() => children.filter((child) => !loaded.has(child)), [children, loaded]);
  const isRenewed = useSlice(renewalOf, (renewal) => renewal?.id === id);
  const isCounted = fresh !== undefined;
  const card = useRef<HTMLLIElement>(null);
  // The count comes with the list of origins, which pushes the card down.
  useEffect(() => {
    const isNews = isLatest && isCounted && importsOf(bench).getState().failures.length === 0;
    if (isNews) card.current?.scrollIntoView({ block: 'nearest' });
  }, [bench, isLatest, isCounted]);

  const name = format === 'typed' ? m.format.typed : source.name;
  const pages = countUrls([source], 'page');
  const assets = countUrls([source], 'asset');
  const isIndex = format === 'sitemap-index';
  const contents = dotted([
    format !== 'typed' && m.format[format],
    isIndex ? m.sitemaps(children.length) : common.urls(pages),
    assets > 0 && m.assets(assets),
    ...NOTED_COLUMNS.map((column) => columns.includes(column) && m.columns[column]),
  ]);

  const { added, known, repeated, skipped } = reportOf(source, fresh ?? pages + assets, earlier);
  // A URL that is requested again is no duplicate.
  const duplicates = known + (columns.includes('hits') ? 0 : repeated);
  const outcome = dotted([
    !isIndex && !isRenewed && (isCounted ? m.added(added) : m.counting),
    children.length > 0 && (missing.length > 0 ? m.missingCount(missing.length) : m.noneMissing),
    duplicates > 0 && m.duplicates(duplicates),
    skipped > 0 && m.skipped(skipped),
  ]);
  const hasDetails = assets + known + repeated + source.skipped.length + children.length > 0 || table || file;

  return (
    <li ref={card} className={styles.source}>
      <div className={styles.grow}>
        <p>
          <strong>{name}</strong> <span className="muted">{contents}</span>
        </p>
        {logRepeat && <p className={styles.outcome}>{repeatedLogs[logRepeat]}</p>}
        <SinceLastTime id={id} />
        {hasDetails ? (
          <details open={isRecent}>
            <summary>{outcome || contents}</summary>
            <div className={styles.details}>
              {table && <ColumnChooser id={id} open={table} />}
              {table?.table.missingFacts.map((fact) => (
                <p key={fact}>{missingFacts[fact]}</p>
              ))}
              <ReportDetails source={source} known={known} />
              {file && <ReadAs file={file} isLog={format === 'log'} id={id} />}
              {children.length > 0 && (
                <Children missing={missing} loaded={children.filter((child) => loaded.has(child))} />
              )}
            </div>
          </details>
        ) : (
          <p className={styles.outcome}>{outcome}</p>
        )}
        {source.logs && logRepeat !== 'whole' && <LogNotes gaps={source.logGaps} />}
        {pages > 0 && format !== 'example' && <SourceCheck source={source} name={name} />}
        <p role="status" className="visually-hidden">
          {isRecent && isCounted && `${name}: ${outcome}`}
        </p>
      </div>
      <IconButton small icon={Trash2} label={m.remove(name)} onClick={() => onRemove(name)} />
    </li>
  );
}
