import { type ReactNode, useMemo, useState } from 'react';
import type { Branch, BranchCondition, NextReading } from '../../generate/next/readNext.ts';
import { commonMessages } from '../../i18n/common/index.ts';
import { describeCondition, describeFault, nextMessages } from '../../i18n/next/index.ts';
import { groupBy } from '../../robots/groupBy.ts';
import type { NextSource } from '../../robots/nextSource.ts';
import { chooseBranch } from '../../store/file/generator.ts';
import { Button } from '../kit/Button.tsx';
import { Callout } from '../kit/Callout.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { Prose } from '../kit/Prose.tsx';
import { RadioGroup } from '../kit/RadioGroup.tsx';
import { useWorkbench, useWorkspace } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import styles from './Next.module.css';

const LINES_SHOWN = 5;

function startOf(text: string): string {
  const lines = text.split('\n').filter(Boolean);
  return [...lines.slice(0, LINES_SHOWN), ...(lines.length > LINES_SHOWN ? ['…'] : [])].join('\n');
}

export function whenOf({ conditions }: Branch, m: typeof nextMessages.en): string {
  // A value that equals something is set, which goes without saying.
  const isImplied = ({ test, holds }: BranchCondition): boolean =>
    holds && conditions.some((other) => other.holds && other.test.startsWith(`${test} === `));
  return m.when(
    conditions
      .filter((condition) => !isImplied(condition))
      .map((condition) => describeCondition(condition, m)),
  );
}

interface BranchDialogProps {
  readonly generator: NextSource;
  readonly read: NextReading;
  readonly onClose: () => void;
}

export function BranchDialog({ generator, read, onClose }: BranchDialogProps): ReactNode {
  const bench = useWorkbench();
  const common = useMessages(commonMessages);
  const m = useMessages(nextMessages);
  const shown = read.kind === 'read' ? read.text : '';
  const isEdited = useWorkspace(({ text }) => text !== shown);
  // Branches that print the same are one choice.
  const options = useMemo(
    () => [
      ...groupBy(read.branches, ({ outcome }) =>
        outcome.kind === 'read' ? outcome.text : outcome.line,
      ).values(),
    ],
    [read],
  );
  const current = options.find(([{ outcome }]) => outcome.kind === 'read' && outcome.text === shown);
  const [selected, setSelected] = useState(current);

  function describe(branches: (typeof options)[number]): { label: ReactNode; hint: ReactNode } {
    const [{ outcome }] = branches;
    const when = branches.map((branch) => whenOf(branch, m)).join(m.or);
    const output = outcome.kind === 'read' && <span className={styles.output}>{startOf(outcome.text)}</span>;
    return {
      label: <Prose text={when.charAt(0).toUpperCase() + when.slice(1)} />,
      hint: outcome.kind === 'read' ? output : describeFault(generator.name, outcome, m),
    };
  }
  function show(): void {
    if (selected && selected !== current) chooseBranch(bench, selected[0]);
    onClose();
  }
  const footer = (
    <>
      <Button onClick={onClose}>{common.cancel}</Button>
      <Button variant="primary" disabled={selected?.[0].outcome.kind !== 'read'} onClick={show}>
        {m.show}
      </Button>
    </>
  );
  return (
    <Dialog title={m.choose} footer={footer} onClose={onClose}>
      <div className="stack">
        <p>
          <Prose text={m.noBranch(generator.name)} />
        </p>
        <RadioGroup
          legend={m.chooseIntro}
          options={options}
          describe={describe}
          selected={selected}
          onSelect={setSelected}
        />
        {isEdited && selected !== current && (
          <Callout tone="warning">
            <Prose text={m.editsStay(generator.name)} />
          </Callout>
        )}
      </div>
    </Dialog>
  );
}
