import { Plus, WandSparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { ANY_AGENT } from '../../crawlers/catalogue.ts';
import { type GroupLayout, linesOf } from '../../editing/layout.ts';
import { addGroup } from '../../generate/form/groupEdits.ts';
import { addCrawlDelay, addSitemap } from '../../generate/form/ruleEdits.ts';
import { formMessages } from '../../i18n/form/index.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { applyFormEdit, startNewRule } from '../../store/file/form.ts';
import { openDialog } from '../../store/page/view.ts';
import { Button } from '../kit/Button.tsx';
import { useWorkbench, useWorkspace } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import styles from './Form.module.css';

export function GroupEnd({
  file,
  group,
}: {
  readonly file: RobotsFile;
  readonly group: GroupLayout;
}): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(formMessages);
  const hasDelay = linesOf(file, group).some(({ field }) => field === 'crawl-delay');
  return (
    <div className={styles.adders}>
      <Button small variant="link" icon={Plus} onClick={() => startNewRule(bench, group.first.number)}>
        {m.addRule}
      </Button>
      <Button
        small
        variant="link"
        icon={WandSparkles}
        onClick={() =>
          openDialog(bench.app, { kind: 'blockOrAllow', allow: false, groupLine: group.first.number })
        }
      >
        {m.buildRule}
      </Button>
      {!hasDelay && (
        <Button
          small
          variant="link"
          icon={Plus}
          aria-label={m.addDelay}
          onClick={() => applyFormEdit(bench, () => addCrawlDelay(file, group), 'value')}
        >
          Crawl-delay
        </Button>
      )}
    </div>
  );
}

export function SitemapsEnd(): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(formMessages);
  const origin = useWorkspace((workspace) => workspace.origin);
  return (
    <div className={styles.adders}>
      <Button
        small
        variant="link"
        icon={Plus}
        onClick={() => applyFormEdit(bench, (file) => addSitemap(file, origin), 'value')}
      >
        {m.addSitemap}
      </Button>
    </div>
  );
}

export function NoGroups(): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(formMessages);
  return (
    <div className={styles.empty}>
      <p>{m.noGroups}</p>
      <Button icon={Plus} onClick={() => applyFormEdit(bench, (file) => addGroup(file, ANY_AGENT), 'value')}>
        {m.firstGroup}
      </Button>
    </div>
  );
}
