import { Plus, Search, X } from 'lucide-react';
import { type ClipboardEvent, type KeyboardEvent, type ReactNode } from 'react';
import { ruleSetFor } from '../../crawlers/policy.ts';
import { commonMessages } from '../../i18n/common/index.ts';
import { treeMessages } from '../../i18n/tree/index.ts';
import { readablePath } from '../../robots/escapes.ts';
import { readTypedUrl, type TypedUrl } from '../../robots/typed/address.ts';
import { entriesOf } from '../../robots/typed/entries.ts';
import { nameFor } from '../../site/pages/indexability.ts';
import { isForeign } from '../../site/sources/scope.ts';
import { settledFileOf } from '../../store/file/settledFile.ts';
import { receiveText } from '../../store/opening/receive.ts';
import { testQuery } from '../../store/site/picking.ts';
import { treeOf } from '../../store/site/tree.ts';
import { siteOf, viewpointOf } from '../../store/site/verdicts.ts';
import type { Workbench } from '../../store/workbench.ts';
import { Button, IconButton } from '../kit/Button.tsx';
import { useSlice, useWorkbench, useWorkspace } from '../kit/state.tsx';
import { useAnswer } from '../kit/useAnswer.ts';
import { useMessages } from '../kit/useMessages.ts';
import { VerdictBadge } from '../kit/VerdictBadge.tsx';
import { Announcement } from './Announcement.tsx';
import styles from './SitePane.module.css';
import { SITE_BODY_ID, TEST_BOX_ID } from './treeKeys.ts';
import { usePageFacts } from './usePageFacts.ts';

const focus = (id: string): void => document.getElementById(id)?.focus();

const importText = async (bench: Workbench, text: string): Promise<void> =>
  (await import('../../store/import/imports.ts')).importText(bench, text, { quietly: true });

/** Whether the user's own URLs lack a path. */
function useIsMissing(path: string): boolean {
  const isExample = useSlice(siteOf, (site) => site.overview?.isExample === true);
  const { value } = useAnswer('branches', { ...viewpointOf(useWorkbench()), path });
  return isExample || value?.isListed === false;
}

function TestResult({ tested: { path, origin } }: { readonly tested: TypedUrl }): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(treeMessages);
  const common = useMessages(commonMessages);
  const agent = useWorkspace((workspace) => workspace.agent);
  const ownOrigin = useWorkspace((workspace) => workspace.origin);
  const isOtherSite = useWorkspace((workspace) => isForeign(origin, workspace));
  const rule = ruleSetFor(
    useSlice(settledFileOf, (settled) => settled.file),
    agent,
  ).decide(path);
  const allowed = rule?.allow ?? true;
  const ifAllowed = usePageFacts(path, agent)?.ifAllowed;
  const answer = allowed ? ifAllowed : 'blocked';
  const warning = origin && isOtherSite ? m.otherOrigin(origin, ownOrigin) : '';
  const isMissing = useIsMissing(path);
  function add(): void {
    void importText(bench, ownOrigin === '' ? (origin ?? '') + path : path);
    focus(TEST_BOX_ID);
  }
  return (
    <div className={styles.result}>
      <div className={styles.resultLine}>
        <code>{readablePath(path)}</code>
        {rule && <span className="muted">{common.line(rule.line)}</span>}
        {answer && <VerdictBadge allowed={allowed} ifAllowed={ifAllowed} agent={agent} />}
      </div>
      {warning && <p className={styles.foreign}>{warning}</p>}
      {isMissing && !isOtherSite && (
        <Button small variant="link" icon={Plus} className={styles.addTested} onClick={add}>
          {m.addTested}
        </Button>
      )}
      <Announcement
        fromFirst
        text={`${answer ? common[nameFor(answer, agent)] : ''}${rule ? `, ${common.line(rule.line)}` : ''}. ${warning}`}
      />
    </div>
  );
}

/** One box for two jobs: any text filters the tree, and a URL or path is judged as well. */
export function TestBox(): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(treeMessages);
  const query = useSlice(treeOf, (tree) => tree.query);
  const tested = readTypedUrl(
    query,
    useWorkspace((workspace) => workspace.origin),
  );

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Escape' && query !== '') testQuery(bench, '');
    else if (event.key === 'ArrowDown') focus(SITE_BODY_ID);
    else if (event.key === 'Enter' && query.trim() !== '')
      testQuery(bench, tested ? query : `/${query.trim()}`);
    else return;
    event.preventDefault();
  }

  /** A list is imported. Of one address with a reference beside it, only the address is tested. */
  function onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData.getData('text/plain').trim();
    const entries = /[\r\n]/.test(text) ? null : entriesOf(text);
    if (!entries || entries.length > 1) void receiveText(bench.app, text);
    else if (entries[0]?.reference) testQuery(bench, entries[0].text);
    else return;
    event.preventDefault();
  }

  function clear(): void {
    testQuery(bench, '');
    focus(TEST_BOX_ID);
  }

  return (
    <div className={styles.test}>
      <div className={styles.box}>
        <Search size={14} aria-hidden />
        <input
          id={TEST_BOX_ID}
          type="text"
          inputMode="url"
          aria-label={m.testBox}
          placeholder={m.testBox}
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          value={query}
          onChange={({ target }) => testQuery(bench, target.value)}
          onKeyDown={onKeyDown}
          onPaste={onPaste}
        />
        {query !== '' && <IconButton small icon={X} label={m.clearBox} onClick={clear} />}
      </div>
      {tested && <TestResult tested={tested} />}
    </div>
  );
}
