import { type ReactNode, useState } from 'react';
import { commonMessages } from '../../i18n/common/index.ts';
import { versionsMessages } from '../../i18n/versions/index.ts';
import { setBaseline } from '../../store/file/baseline.ts';
import { restoreVersion } from '../../store/file/history.ts';
import { notify } from '../../store/page/notices.ts';
import { closeDialog } from '../../store/page/view.ts';
import { type PastVersion, VERSION_EVENTS } from '../../workspace/versions.ts';
import { Button } from '../kit/Button.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { ListAndDetail } from '../kit/ListAndDetail.tsx';
import { useWorkbench, useWorkspace } from '../kit/state.tsx';
import { useVersionOf } from '../kit/useAnswer.ts';
import { useMessages } from '../kit/useMessages.ts';
import { Differences } from './Differences.tsx';

const linesOf = ({ text }: PastVersion): string[] => text.trimEnd().split('\n');

/** How many of some lines the others lack. */
function lacking(lines: readonly string[], others: readonly string[]): number {
  const known = new Set(others);
  return lines.filter((line) => !known.has(line)).length;
}

export default function VersionsDialog(): ReactNode {
  const bench = useWorkbench();
  const common = useMessages(commonMessages);
  const m = useMessages(versionsMessages);
  const versions = useWorkspace((workspace) => workspace.versions);
  const baseline = useWorkspace((workspace) => workspace.baseline);
  const current = useVersionOf(useWorkspace((workspace) => workspace.file));
  const latestFirst = versions.toReversed();
  const [chosenText, choose] = useState<string | null>(null);
  const chosen = latestFirst.find(({ text }) => text === chosenText) ?? latestFirst[0];
  if (!chosen) {
    return (
      <Dialog size="small" title={m.title}>
        <p>{m.none}</p>
      </Dialog>
    );
  }

  /** What has happened to a version, the latest first. */
  const eventsOf = ({ dates }: PastVersion): string[] =>
    VERSION_EVENTS.flatMap((event) => (dates[event] ? [{ event, date: dates[event] }] : []))
      .sort((a, b) => b.date - a.date)
      .map(({ event, date }) => `${m.events[event]} ${m.moment(date)}`);
  function nameOf(version: PastVersion): string {
    const number = versions.indexOf(version) + 1;
    const role = version.text === current.text ? 'current' : version.text === baseline.text && 'baseline';
    const lines = linesOf(version);
    const earlier = versions[number - 2];
    const oldLines = earlier ? linesOf(earlier) : [];
    const size = earlier
      ? m.changed(lacking(lines, oldLines), lacking(oldLines, lines))
      : m.size(lines.length);
    return `${m.numbered(number)}${role ? `, ${m.roles[role]}` : ''} \n${eventsOf(version)[0] ?? ''} \n(${size})`;
  }
  const at = (id: string): PastVersion => latestFirst[Number(id)] ?? chosen;
  const isCurrent = chosen.text === current.text;
  const isBaseline = chosen.text === baseline.text;

  function makeBaseline(version: PastVersion): void {
    closeDialog(bench.app);
    setBaseline(bench, version);
  }

  function restore(version: PastVersion): void {
    restoreVersion(bench, version);
    closeDialog(bench.app);
    notify(bench, { text: m.restored });
  }

  const footer = (
    <>
      <Button onClick={() => closeDialog(bench.app)}>{common.cancel}</Button>
      <Button disabled={isBaseline} onClick={() => makeBaseline(chosen)}>
        {m.makeBaseline}
      </Button>
      <Button variant="primary" disabled={isCurrent} onClick={() => restore(chosen)}>
        {m.restore}
      </Button>
    </>
  );
  return (
    <Dialog size="large" title={m.title} footer={footer}>
      <ListAndDetail
        label={m.version}
        ids={latestFirst.map((_, index) => String(index))}
        nameOf={(id) => nameOf(at(id))}
        selected={String(latestFirst.indexOf(chosen))}
        onSelect={(id) => choose(at(id).text)}
      >
        <div className="stack">
          <p>
            {eventsOf(chosen).join(' · ')}
            <br />
            <span className="muted">
              {isCurrent && m.isCurrent} {isBaseline && m.isBaseline}
            </span>
          </p>
          {!isCurrent && <Differences before={chosen} after={current} titles={m} />}
        </div>
      </ListAndDetail>
    </Dialog>
  );
}
