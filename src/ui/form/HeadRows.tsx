import { Bot, ChevronDown, ChevronRight, Ellipsis, Plus, Timer, Trash2, WandSparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { ANY_AGENT } from '../../crawlers/catalogue.ts';
import { type GroupLayout, layoutsOf } from '../../editing/layout.ts';
import { deleteGroup, duplicateGroup, moveGroup } from '../../generate/form/groupEdits.ts';
import { gistOf } from '../../generate/form/meaning.ts';
import { type Fold, NAMES_IN_HEAD, type RowId, rowId, startOf } from '../../generate/form/rows.ts';
import { addCrawlDelay } from '../../generate/form/ruleEdits.ts';
import { formMessages } from '../../i18n/form/index.ts';
import { commentOf, type Line } from '../../robots/line.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { applyFormEdit, startNewRule } from '../../store/file/form.ts';
import { formOf, setOpen } from '../../store/file/formView.ts';
import { openDialog } from '../../store/page/view.ts';
import { selectionOf } from '../../store/site/selection.ts';
import { Button } from '../kit/Button.tsx';
import { classes } from '../kit/classes.ts';
import { Menu } from '../kit/Menu.tsx';
import { useSlice, useWorkbench, useWorkspace } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import { LineProblems } from '../problems/LineProblems.tsx';
import { useAgentName } from './AgentsRow.tsx';
import styles from './Form.module.css';
import { arrangeItems, onMoveKeys } from './rowMenu.ts';

interface GroupProps {
  readonly file: RobotsFile;
  readonly group: GroupLayout;
  readonly fold: Fold;
}

interface FoldButtonProps {
  readonly id: RowId;
  readonly isOpen: boolean;
  readonly className?: string | undefined;
  readonly children: ReactNode;
}

function FoldButton({ id, isOpen, className, children }: FoldButtonProps): ReactNode {
  const bench = useWorkbench();
  const Chevron = isOpen ? ChevronDown : ChevronRight;
  return (
    <button
      type="button"
      className={classes(styles.fold, className)}
      aria-expanded={isOpen}
      onClick={() => setOpen(bench, id, !isOpen)}
    >
      <Chevron size={14} aria-hidden />
      {children}
    </button>
  );
}

function Names({ file, agents }: { readonly file: RobotsFile; readonly agents: readonly Line[] }): ReactNode {
  const m = useMessages(formMessages);
  const nameOf = useAgentName(file);
  const chosen = useWorkspace(({ agent }) => agent.toLowerCase());
  const lead = (): Line =>
    agents.find(({ value }) => value === ANY_AGENT) ??
    agents.find(({ value }) => value.length === chosen.length && value.toLowerCase() === chosen) ??
    agents[0]!;
  const shown = agents.length > NAMES_IN_HEAD ? [lead()] : agents;
  const names = m.names(shown.map(nameOf), agents.length - shown.length);
  return <b title={names}>{names}</b>;
}

function GroupGist({
  group,
  before = '',
}: {
  readonly group: GroupLayout;
  readonly before?: string;
}): ReactNode {
  const gist = gistOf(group);
  return <span className={styles.gist}> {before + useMessages(formMessages).gist[gist.kind](gist)}</span>;
}

export function RunHead({ file, group, fold }: GroupProps): ReactNode {
  const m = useMessages(formMessages);
  const first = layoutsOf(file).indexOf(group);
  const run = layoutsOf(file).slice(first, first + fold.size);
  return (
    <div className={styles.head} title={m.groups(fold.size)}>
      <FoldButton id={rowId('run', startOf(group))} isOpen={fold.isOpen}>
        <Names file={file} agents={run.flatMap(({ agents }) => agents)} />
        <GroupGist group={group} before={fold.isOpen ? `${m.groups(fold.size)} · ` : ''} />
      </FoldButton>
    </div>
  );
}

/** A comment's first words are seldom on its first line. */
const LINES_TO_FIND_WORDS = 6;

export function CommentHead({
  file,
  line,
  fold,
}: Omit<GroupProps, 'group'> & { readonly line: Line }): ReactNode {
  const m = useMessages(formMessages);
  const lines = file.lines.slice(line.number - 1, line.number - 1 + Math.min(fold.size, LINES_TO_FIND_WORDS));
  const words = lines.map(commentOf).find((text) => /\p{L}{3}/u.test(text)) ?? '';
  return (
    <FoldButton id={rowId('comment', line.number)} isOpen={fold.isOpen} className={styles.comment}>
      <code>{fold.isOpen ? '' : words.slice(0, 100)}</code>
      <span className={styles.gist}> {m.commentLines(fold.size)}</span>
    </FoldButton>
  );
}

function GroupMenu({ file, group }: Omit<GroupProps, 'fold'>): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(formMessages);
  const [groups, start] = [layoutsOf(file), startOf(group)];
  const move = (step: -1 | 1): boolean => applyFormEdit(bench, () => moveGroup(file, group, step), 'menu');
  function editCrawlers(): void {
    setOpen(bench, rowId('agents', start), true);
    formOf(bench).setState({ request: { line: start, part: 'add' } });
  }
  const editing = [
    { label: m.editCrawlers, icon: Bot, run: editCrawlers },
    {
      label: m.buildRule,
      icon: WandSparkles,
      run: () => openDialog(bench.app, { kind: 'blockOrAllow', allow: false, groupLine: group.first.number }),
    },
    {
      label: m.addDelay,
      icon: Timer,
      disabled: group.body.some(({ field }) => field === 'crawl-delay'),
      run: () => applyFormEdit(bench, () => addCrawlDelay(file, group), 'value'),
    },
  ];
  const arranging = [
    ...arrangeItems(m, {
      isFirst: group === groups[0],
      isLast: group === groups.at(-1),
      move,
      duplicate: () => applyFormEdit(bench, () => duplicateGroup(file, group), 'menu'),
    }),
    {
      label: m.deleteGroup,
      icon: Trash2,
      run: () => applyFormEdit(bench, () => deleteGroup(file, group), 'menu'),
    },
  ];
  return (
    <Menu
      small
      icon={Ellipsis}
      data-part="menu"
      label={m.groupActions(start)}
      sections={[{ items: editing }, { items: arranging }]}
      onKeyDown={onMoveKeys(move)}
    />
  );
}

export function GroupHead({ file, group, fold: { isOpen } }: GroupProps): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(formMessages);
  const selected = useSlice(selectionOf, ({ line }) => group.agents.find(({ number }) => number === line));
  return (
    <>
      <div className={styles.head}>
        <FoldButton id={rowId('head', startOf(group))} isOpen={isOpen}>
          <Names file={file} agents={group.agents} />
          {!isOpen && <GroupGist group={group} />}
        </FoldButton>
        {isOpen && (
          <>
            <Button small variant="link" icon={Plus} onClick={() => startNewRule(bench, startOf(group))}>
              {m.addRule}
            </Button>
            <GroupMenu file={file} group={group} />
          </>
        )}
      </div>
      {isOpen && selected && <LineProblems line={selected.number} />}
    </>
  );
}
