import type { ReactNode } from 'react';
import { isSearchAgent } from '../../crawlers/catalogue.ts';
import { checksMessages } from '../../i18n/checks/index.ts';
import { type Check, needsPages } from '../../site/checks/check.ts';
import { type CheckResult, countUrlsOf } from '../../site/checks/results.ts';
import { replaceCheck } from '../../store/file/checkActions.ts';
import { openDialog } from '../../store/page/view.ts';
import { ask, orOfferRetry } from '../../store/questions.ts';
import { Button } from '../kit/Button.tsx';
import { useWorkbench } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import styles from './Checks.module.css';

/** The steps that can make a check hold. */
export function CheckActions({ result }: { readonly result: CheckResult }): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(checksMessages);
  const { check, outcome, failsByFile } = result;
  const isRemoval = check.kind === 'noindex';

  // The dialog writes one piece of server code, which must cover every such check. It adds the lists itself.
  async function remove(): Promise<void> {
    const register = bench.workspace
      .getState()
      .checks.filter(({ kind, about }) => kind === 'noindex' && about !== 'source');
    const isFolder = ({ about, target }: Check): boolean => about === 'pattern' && /^[^*?]*\/$/.test(target);
    const some = register.filter((each) => !isFolder(each));
    const { value: paths } = await ask(bench, bench.life, 'checkedPaths', { some, which: 'all' });
    const targets = [
      ...register.filter(isFolder).map(({ target }) => ({ kind: 'folder' as const, path: target })),
      ...paths.map((path) => ({ kind: 'page' as const, path })),
    ];
    openDialog(bench.app, { kind: 'removal', targets });
  }

  return (
    <div className={styles.actions}>
      {failsByFile && !(isRemoval && isSearchAgent(check.agent)) && (
        <Button small onClick={() => openDialog(bench.app, { kind: 'check', step: 'fix', check })}>
          {m.fix.open}
        </Button>
      )}
      {isRemoval && outcome !== 'holds' && countUrlsOf(result) > 0 && (
        <Button small onClick={() => void orOfferRetry(bench, remove)}>
          {m.takeOut}
        </Button>
      )}
      {needsPages(check.kind) && countUrlsOf(result) > 0 && (
        <Button small onClick={() => openDialog(bench.app, { kind: 'check', step: 'verify', check })}>
          {m.verify.open}
        </Button>
      )}
      {check.about === 'url' && /^\/[^*?]*\/$/.test(check.target) && (
        <Button
          small
          variant="link"
          onClick={() => replaceCheck(bench, check, { ...check, about: 'pattern' })}
        >
          {m.wholeFolder}
        </Button>
      )}
    </div>
  );
}
