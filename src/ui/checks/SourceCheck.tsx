import { ChevronDown, ListChecks } from 'lucide-react';
import type { ReactNode } from 'react';
import { DEFAULT_AGENT, isSearchAgent } from '../../crawlers/catalogue.ts';
import { checksMessages } from '../../i18n/checks/index.ts';
import { expectationMessages } from '../../i18n/expectations/index.ts';
import { CHECK_KINDS, type Check, type CheckKind, needsPages, subjectKey } from '../../site/checks/check.ts';
import { dateOf, type SourceSummary } from '../../site/sources/source.ts';
import { addChecks } from '../../store/file/checkActions.ts';
import { closeDialog, showPanel } from '../../store/page/view.ts';
import { Button } from '../kit/Button.tsx';
import { Menu } from '../kit/Menu.tsx';
import { useWorkbench, useWorkspace } from '../kit/state.tsx';
import { useAnswer } from '../kit/useAnswer.ts';
import { useMessages } from '../kit/useMessages.ts';
import styles from './Checks.module.css';

interface SourceCheckProps {
  readonly source: SourceSummary;
  readonly name: string;
}

/** On a source's card: what is expected of all its URLs. */
export function SourceCheck({ source, name }: SourceCheckProps): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(checksMessages);
  const words = useMessages(expectationMessages);
  const shownAgent = useWorkspace(({ agent }) => agent);
  const own = useWorkspace(({ checks }) => checks.findLast(({ target }) => target === source.id));
  const results = useAnswer(own ? 'checks' : null, { mostFindings: 0, some: own && [own] }).value;
  const result = results?.find(
    ({ check }) => own && subjectKey(check) === subjectKey(own) && check.kind === own.kind,
  );
  const date = dateOf(source);

  function checkFor(kind: CheckKind): Check {
    // Only a search engine has an index to be in or out of.
    const agent = needsPages(kind) && !isSearchAgent(shownAgent) ? DEFAULT_AGENT : shownAgent;
    return { kind, agent, about: 'source', target: source.id, name };
  }

  function show(): void {
    closeDialog(bench.app);
    showPanel(bench.app, 'checks');
  }

  const items = CHECK_KINDS.map((kind) => ({
    label: m.these[kind],
    checked: own?.kind === kind,
    run: () => addChecks(bench, [checkFor(kind)]),
  }));
  return (
    <div className={styles.actions}>
      <Menu small icon={ListChecks} label={m.expectOf(name)} sections={[{ items }]}>
        {own ? m.these[own.kind] : m.checkThese}
        <ChevronDown size={14} aria-hidden />
      </Menu>
      {result && (
        <Button small variant="link" onClick={show}>
          {words.tally(result.counts)}
        </Button>
      )}
      {own && date !== null && <span className={styles.note}>{m.listOf(words.date(date))}</span>}
    </div>
  );
}
