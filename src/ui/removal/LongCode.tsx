import { Copy, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { commonMessages } from '../../i18n/common/index.ts';
import { removalMessages } from '../../i18n/removal/index.ts';
import { copyText } from '../../store/file/transfer.ts';
import { Button } from '../kit/Button.tsx';
import { CodeBlock } from '../kit/CodeBlock.tsx';
import { useApp } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import styles from './Removal.module.css';

const LONGEST_SHOWN_WHOLE = 2500;
const START_SHOWN = 300;

interface LongCodeProps {
  readonly code: string;
  readonly label: string;
  readonly fileName: string;
}

/** Code that may run to a megabyte. Of a long one only the start is shown, and the whole is copied or downloaded. */
export function LongCode({ code, label, fileName }: LongCodeProps): ReactNode {
  const app = useApp();
  const common = useMessages(commonMessages);
  const m = useMessages(removalMessages);
  if (code.length <= LONGEST_SHOWN_WHOLE) return <CodeBlock code={code} label={label} />;
  return (
    <div role="group" aria-label={label} className={styles.longCode}>
      <pre>{code.slice(0, START_SHOWN)}…</pre>
      <div>
        <Button small icon={Download} onClick={() => app.env.download(fileName, new Blob([code]))}>
          {m.downloadCode}
        </Button>
        <Button small icon={Copy} onClick={() => void copyText(app, code)}>
          {common.copy}
        </Button>
        <span className="muted">{m.onlyStart(code.split('\n').length - 1)}</span>
      </div>
    </div>
  );
}
