import { FileUp } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { crawlerFor } from '../../crawlers/catalogue.ts';
import { type AddressFile, addressFileFor } from '../../crawlers/data/addressFiles.ts';
import { trafficPanelMessages } from '../../i18n/traffic/panel/index.ts';
import type { CrawlerTraffic } from '../../site/traffic/crawlerTraffic.ts';
import { importsOf, recheckLogs } from '../../store/import/imports.ts';
import { openDialog } from '../../store/page/view.ts';
import { addRanges, rangesOf, readRangeFiles, uncheckedLogs } from '../../store/traffic/ranges.ts';
import { Button } from '../kit/Button.tsx';
import { Callout } from '../kit/Callout.tsx';
import { CrawlerPicker } from '../kit/CrawlerPicker.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { useSlice, useWorkbench, useWorkspace } from '../kit/state.tsx';
import { useAnswer } from '../kit/useAnswer.ts';
import { useMessages } from '../kit/useMessages.ts';
import styles from './Traffic.module.css';

function FileRow({
  file,
  crawlers,
}: {
  readonly file: AddressFile;
  readonly crawlers: readonly CrawlerTraffic[];
}): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(trafficPanelMessages).identities;
  const input = useRef<HTMLInputElement>(null);
  const [agent] = file.agents;
  const own = crawlers.filter((crawler) => file.agents.includes(crawler.agent));
  const [verified, forged] = (['verified', 'forged'] as const).map((figure) =>
    own.reduce((sum, crawler) => sum + crawler[figure], 0),
  );

  async function take(picker: HTMLInputElement): Promise<void> {
    const files = [...(picker.files ?? [])];
    picker.value = '';
    await readRangeFiles(bench, files, file.agents);
    await recheckLogs(bench);
  }

  return (
    <li>
      <div>
        <h3>{own.map((crawler) => crawler.agent).join(', ')}</h3>
        <a href={file.url} target="_blank" rel="noreferrer">
          {m.download(crawlerFor(agent).operator ?? agent)}
        </a>{' '}
        {verified! + forged! > 0 && <span className="muted">· {m.result(verified!, forged!)}</span>}
      </div>
      <Button small icon={FileUp} aria-label={m.addFor(agent)} onClick={() => input.current?.click()}>
        {m.add}
      </Button>
      <input ref={input} type="file" hidden onChange={({ target }) => void take(target)} />
    </li>
  );
}

/** What has become of the files added so far. */
function Progress(): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(trafficPanelMessages).identities;
  const { ranges } = useSlice(rangesOf, (state) => state);
  const running = useSlice(importsOf, (imports) => imports.running);
  const hasLog = useWorkspace(({ sources }) => sources).some(({ summary }) => summary.logs);
  const unchecked = uncheckedLogs(bench).map(({ name }) => name);
  if (running) return <Callout>{m.rereading(running.name)}</Callout>;
  if (ranges.length === 0 || (hasLog && unchecked.length === 0)) return null;
  return (
    <Callout tone={hasLog ? 'warning' : 'info'}>
      <p>
        {hasLog ? m.addAgain(unchecked) : m.addLog}{' '}
        <button
          type="button"
          className={styles.action}
          onClick={() => openDialog(bench.app, { kind: 'addUrls' })}
        >
          {m.addUrls}
        </button>
      </p>
    </Callout>
  );
}

export function IdentitiesDialog(): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(trafficPanelMessages).identities;
  const { unowned, faults } = useSlice(rangesOf, (state) => state);
  const crawlers = useAnswer('traffic', undefined).value?.crawlers ?? [];
  const files = [...new Set(crawlers.flatMap(({ agent }) => addressFileFor(agent) ?? []))];

  function assign(prefixes: readonly string[], picked: string): void {
    const { token } = crawlerFor(picked);
    addRanges(bench, { agents: addressFileFor(token)?.agents ?? [token], prefixes });
    void recheckLogs(bench);
  }

  return (
    <Dialog title={m.title}>
      <div className="stack">
        <p>{m.intro}</p>
        {faults.map((fault) => (
          <Callout key={fault} tone="error">
            {fault}
          </Callout>
        ))}
        {unowned.map(({ name, prefixes }) => (
          <Callout key={name} tone="warning">
            <div className="cluster">
              {m.whose(name)}
              <CrawlerPicker small onPick={(agent) => assign(prefixes, agent)}>
                {m.choose}
              </CrawlerPicker>
            </div>
          </Callout>
        ))}
        <div role="status" className={styles.status}>
          <Progress />
        </div>
        {files.length > 0 && (
          <ul className={styles.files}>
            {files.map((file) => (
              <FileRow key={file.url} file={file} crawlers={crawlers} />
            ))}
          </ul>
        )}
        {crawlers.length > 0 && files.length === 0 && <p>{m.none}</p>}
        <p className="muted">{m.kept}</p>
      </div>
    </Dialog>
  );
}
