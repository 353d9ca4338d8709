import type { ReactNode } from 'react';
import { commonMessages } from '../../i18n/common/index.ts';
import { addUrlsMessages } from '../../i18n/import/dialog/index.ts';
import { importMessages } from '../../i18n/import/index.ts';
import { countUrls } from '../../site/import/origins.ts';
import type { Skipped, SourceSummary } from '../../site/sources/source.ts';
import { ShortList } from '../kit/ShortList.tsx';
import { useMessages } from '../kit/useMessages.ts';
import styles from './AddUrls.module.css';

function SkippedEntries({ reason, count, samples }: Skipped): ReactNode {
  const common = useMessages(commonMessages);
  const m = useMessages(addUrlsMessages);
  const { skipped } = useMessages(importMessages);
  return (
    <div>
      <p>{skipped(reason, count)}:</p>
      <ShortList items={[...samples.entries()]} first={5} className={styles.samples}>
        {([at, { file, line, text }]) => (
          <li key={at}>
            <span className="muted">{[file, line > 0 && common.line(line)].filter(Boolean).join(', ')}</span>{' '}
            <code>{text}</code>
          </li>
        )}
      </ShortList>
      {count > samples.length && <p className="muted">{m.onlyFirst(samples.length)}</p>}
    </div>
  );
}

/** Why an import's figures are what they are. `known` counts its URLs that another source had. */
export function ReportDetails({
  source,
  known,
}: {
  readonly source: SourceSummary;
  readonly known: number;
}): ReactNode {
  const m = useMessages(addUrlsMessages);
  const { count, lines } = source.duplicates;
  const numbered = [...new Set(lines)].filter((line) => line > 0);
  const assets = countUrls([source], 'asset');
  return (
    <>
      {assets > 0 && <p>{m.assetsApart(assets)}</p>}
      {known > 0 && <p>{m.known(known)}</p>}
      {/* A URL that is requested again is no duplicate. */}
      {count > 0 && !source.columns.includes('hits') && (
        <p>
          {m.repeated(count)}
          {numbered.length > 0 && m.onLines(numbered, count > lines.length)}.
        </p>
      )}
      {source.skipped.map((skipped) => (
        <SkippedEntries key={skipped.reason} {...skipped} />
      ))}
    </>
  );
}
