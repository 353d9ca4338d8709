import type { ReactNode } from 'react';
import { formMessages } from '../../i18n/form/index.ts';
import { targetsMessages } from '../../i18n/targets/index.ts';
import { Prose } from '../kit/Prose.tsx';
import { useMessages } from '../kit/useMessages.ts';
import styles from './Form.module.css';
import type { Unwritten } from './usePathField.ts';

const PATTERNS_SHOWN = 3;

/** What will become of the text in a path field, or why it cannot be written. */
export default function PathDraft({
  reading: { targets, rejected, unknownHost },
  wasRefused,
}: Unwritten): ReactNode {
  const m = useMessages(targetsMessages);
  const form = useMessages(formMessages);
  const patterns = targets.flatMap((target) => target.patterns);
  const [first] = rejected;
  if (!first && patterns.length > 0) {
    const offer = m.willWrite(patterns.slice(0, PATTERNS_SHOWN), patterns.length - PATTERNS_SHOWN);
    if (unknownHost === null) return <Prose text={offer} />;
    const extent = targets.some(({ kind }) => kind === 'site') ? `: ${m.kinds.site}` : '';
    return (
      <span role="alert" className={styles.refused}>
        {m.notWritten} {form.unknownHost(unknownHost)} <Prose text={offer + extent} />.
      </span>
    );
  }

  const culprit = first && targets.length + rejected.length > 1 && <code>{first.text.slice(0, 80)}: </code>;
  const reason = <Prose text={m.faults[first?.fault ?? 'not-a-path']} />;
  return wasRefused ? (
    <span role="alert" className={styles.refused}>
      {m.notWritten} {culprit}
      {reason}
    </span>
  ) : (
    <>
      {culprit}
      {reason}
    </>
  );
}
