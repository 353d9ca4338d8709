import { type ReactNode, useEffect, useRef } from 'react';
import { commonMessages } from '../../i18n/common/index.ts';
import { addUrlsMessages } from '../../i18n/import/dialog/index.ts';
import { importMessages } from '../../i18n/import/index.ts';
import { cancelImports, importsOf } from '../../store/import/imports.ts';
import { Button } from '../kit/Button.tsx';
import { Callout } from '../kit/Callout.tsx';
import { useSlice, useWorkbench } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import styles from './AddUrls.module.css';
import { ReadAs } from './ReadAs.tsx';

const MAY_BE_A_LOG = ['json', 'no-urls', 'no-url-column'];

/** The running import. It stands in the dialog's footer, where it is always in view and moves nothing. */
export function Running({ onGone }: { readonly onGone: () => void }): ReactNode {
  const bench = useWorkbench();
  const common = useMessages(commonMessages);
  const m = useMessages(addUrlsMessages);
  const running = useSlice(importsOf, (state) => state.running);
  if (!running) return null;
  const label = m.reading(running.name, running.position, running.total);
  const { fraction = 0, urls = 0 } = running.progress ?? {};
  return (
    <div className={styles.running}>
      <div className={styles.grow}>
        <div className={styles.row}>
          <span className={styles.clipped}>{label}</span>
          {urls > 0 && <span className={styles.figure}>{common.urls(urls)}</span>}
        </div>
        <progress aria-label={label} value={fraction > 0 ? fraction : undefined} />
      </div>
      <Button
        onClick={() => {
          cancelImports(bench);
          onGone();
        }}
      >
        {common.cancel}
      </Button>
    </div>
  );
}

export function Failures(): ReactNode {
  const { failure: describe } = useMessages(importMessages);
  const failures = useSlice(importsOf, (state) => state.failures);
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (failures.length > 0) list.current?.scrollIntoView({ block: 'nearest' });
  }, [failures]);
  return (
    <div ref={list} className="stack" hidden={failures.length === 0}>
      {failures.map(({ name, failure, file }, at) => (
        <Callout key={at} tone={failure.id === 'cancelled' ? 'info' : 'error'}>
          <strong>{name}:</strong> {describe(failure)}
          {file && !file.readAs && MAY_BE_A_LOG.includes(failure.id) && <ReadAs file={file} isLog={false} />}
        </Callout>
      ))}
    </div>
  );
}
