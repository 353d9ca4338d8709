import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { ANY_AGENT } from '../../crawlers/catalogue.ts';
import { addGroup } from '../../generate/form/groupEdits.ts';
import { addSitemap } from '../../generate/form/ruleEdits.ts';
import { formMessages } from '../../i18n/form/index.ts';
import { applyFormEdit } from '../../store/file/form.ts';
import { Button } from '../kit/Button.tsx';
import { CrawlerPicker } from '../kit/CrawlerPicker.tsx';
import { useWorkbench, useWorkspace } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import styles from './Form.module.css';

export function AddGroup(): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(formMessages);
  return (
    <CrawlerPicker
      small
      forWriting
      variant="link"
      icon={Plus}
      onPick={(...agents) => applyFormEdit(bench, (file) => addGroup(file, ...agents), 'value')}
    >
      {m.addGroup}
    </CrawlerPicker>
  );
}

export function SitemapsHead(): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(formMessages);
  const origin = useWorkspace((workspace) => workspace.origin);
  return (
    <div className={styles.head}>
      <h3>{m.sitemaps}</h3>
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
      <AddGroup />
    </div>
  );
}
