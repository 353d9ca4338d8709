import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { readNext } from '../../generate/next/readNext.ts';
import { nextMessages } from '../../i18n/next/index.ts';
import { type NextSource, UNKNOWN_SITE } from '../../robots/nextSource.ts';
import { followSite } from '../../store/file/generator.ts';
import { Button } from '../kit/Button.tsx';
import { classes } from '../kit/classes.ts';
import { Prose } from '../kit/Prose.tsx';
import { useWorkbench, useWorkspace } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import styles from '../start/Banner.module.css';
import { BranchDialog, whenOf } from './BranchDialog.tsx';
import nextStyles from './Next.module.css';

/** Under the header: which source the text was printed from, and which branch of it. */
export default function SourceBar({ generator }: { readonly generator: NextSource }): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(nextMessages);
  const origin = useWorkspace((workspace) => workspace.origin);
  const isBlank = useWorkspace(({ text }) => text === '');
  const read = useMemo(() => readNext(generator.text, generator), [generator]);
  const [isChoosing, setChoosing] = useState(read.kind === 'question');
  useEffect(() => followSite(bench), [bench, origin, generator]);

  const { name } = generator;
  const hasBranches = read.branches.length > 1;
  const branch = read.branches.find(
    ({ outcome }) => 'lines' in outcome && 'lines' in read && outcome.lines === read.lines,
  );
  const sentences = [
    branch ? `${m.printedBy(name)}${hasBranches ? ` ${whenOf(branch, m)}` : ''}.` : m.noBranch(name),
    read.kind === 'read' && read.text.includes(UNKNOWN_SITE) ? m.addressUnknown : '',
  ];
  return (
    <aside aria-label={name} className={classes(styles.banner, !branch && isBlank && nextStyles.unchosen)}>
      <div className={styles.message}>
        <p>
          <Prose text={sentences.join(' ')} />
        </p>
        {hasBranches && (
          <Button small variant={branch ? 'default' : 'primary'} onClick={() => setChoosing(true)}>
            {branch ? m.otherBranches : m.choose}
          </Button>
        )}
      </div>
      {isChoosing && <BranchDialog generator={generator} read={read} onClose={() => setChoosing(false)} />}
    </aside>
  );
}
