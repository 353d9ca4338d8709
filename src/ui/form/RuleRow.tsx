import { GripVertical, X } from 'lucide-react';
import {
  type DragEvent,
  memo,
  type ReactNode,
  type RefObject,
  Suspense,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import type { GroupLayout } from '../../editing/layout.ts';
import type { FormEdit } from '../../generate/form/formEdit.ts';
import { exceptionTo, meaningOf } from '../../generate/form/meaning.ts';
import {
  deleteRule,
  duplicateRule,
  holdsGroupApart,
  moveRule,
  setAllow,
} from '../../generate/form/ruleEdits.ts';
import { commonMessages } from '../../i18n/common/index.ts';
import { formMessages } from '../../i18n/form/index.ts';
import { hasComment, type Line } from '../../robots/line.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { applyFormEdit } from '../../store/file/form.ts';
import { formOf, type RowPart, setRefused } from '../../store/file/formView.ts';
import { urlsDecidedBy } from '../../store/site/lineCounts.ts';
import { filterByLine } from '../../store/site/tree.ts';
import { siteOf } from '../../store/site/verdicts.ts';
import { Button, IconButton } from '../kit/Button.tsx';
import { classes } from '../kit/classes.ts';
import { lazy } from '../kit/lazy.tsx';
import { Menu } from '../kit/Menu.tsx';
import { useSlice, useWorkbench } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import { LineProblems } from '../problems/LineProblems.tsx';
import styles from './Form.module.css';
import { Comment } from './RecordRows.tsx';
import { arrangeItems, onMoveKeys } from './rowMenu.ts';
import { usePathField } from './usePathField.ts';
import { CutInMiddle, VALUE_INPUT } from './ValueInput.tsx';

const PathDraft = lazy(() => import('./PathDraft.tsx'));

interface RuleRowProps {
  readonly file: RobotsFile;
  readonly group: GroupLayout;
  /** Null for a new rule. It is the same row, so its field keeps the focus when the first key makes it real. */
  readonly rule: Line | null;
  readonly isSelected: boolean;
}

/** What a row shows of the rest of the file. A key press in another rule seldom changes any of it. */
interface Surroundings {
  /** Its line, or the one that a new rule will have. */
  readonly number: number;
  readonly groupStart: number;
  readonly linesInFile: number;
  readonly isFirst: boolean;
  readonly isLast: boolean;
  readonly mustStay: boolean;
  /** The line of the rule that it is an exception to. */
  readonly broader: number | null;
}

interface RuleProps extends Surroundings {
  readonly rule: Line | null;
  readonly isSelected: boolean;
  /** For actions, which need the file and group of the latest render. */
  readonly latest: RefObject<Pick<RuleRowProps, 'file' | 'group'>>;
}

/** A drag's data cannot be read until the drop, but its types can: this one names the group. */
const dragType = (groupStart: number): string => `application/x-portero-rule-of-${groupStart}`;

/** A longer path leaves no room for a word beside it. */
const LONG_PATH = 20;

type Decided = Surroundings & { readonly rule: Line };

function useDecidedUrls({ rule, linesInFile }: Decided): number | null {
  return useSlice(siteOf, ({ lineCounts }) => urlsDecidedBy(lineCounts, linesInFile, rule.number));
}

/** What a rule at rest says of itself, at the end of its one line. */
function Brief(props: Decided): ReactNode {
  const { rule, broader } = props;
  const common = useMessages(commonMessages);
  const words: Partial<Record<string, string>> = useMessages(formMessages).brief;
  const urls = useDecidedUrls(props);
  const word = hasComment(rule)
    ? rule.text.slice(rule.commentAt)
    : words[broader ? 'exception' : meaningOf(rule.value).kind];
  const parts = [rule.value.length <= LONG_PATH && word, urls !== null && common.urls(urls)].filter(Boolean);
  return (
    <span className={styles.brief}>
      <LineProblems line={rule.number} isBrief />
      <span>{parts.join(' · ')}</span>
    </span>
  );
}

function Caption(props: Decided): ReactNode {
  const { rule, broader } = props;
  const bench = useWorkbench();
  const common = useMessages(commonMessages);
  const m = useMessages(formMessages);
  const urls = useDecidedUrls(props);
  const { kind, subject } = meaningOf(rule.value);
  const words = m.meaning[kind](subject);
  // The commonest meaning goes without saying beside an exception, which keeps the caption to one line.
  const exception = (number: number): string =>
    kind === 'prefix' ? m.exception(number) : `${words}. ${m.exception(number)}`;
  return (
    <div className={styles.caption}>
      <span id={`meaning-${rule.number}`}>{broader ? exception(broader) : words}</span>
      {urls !== null && (
        <Button
          small
          variant="link"
          className={styles.onDemand}
          title={m.showUrls}
          onClick={() => filterByLine(bench, rule.number)}
        >
          {common.urls(urls)}
        </Button>
      )}
    </div>
  );
}

export function RuleRow({ file, group, rule, isSelected }: RuleRowProps): ReactNode {
  const latest = useRef({ file, group });
  useLayoutEffect(() => {
    latest.current = { file, group };
  });
  return (
    <Rule
      rule={rule}
      isSelected={isSelected}
      latest={latest}
      number={rule?.number ?? group.rulesEnd.number + 1}
      groupStart={group.first.number}
      linesInFile={file.lines.length}
      isFirst={rule === group.rules[0]}
      isLast={rule === group.rules.at(-1)}
      mustStay={rule?.value === '' && holdsGroupApart(file, group, rule)}
      broader={(rule && exceptionTo(group, rule)?.number) ?? null}
    />
  );
}

const Rule = memo(function Rule({ rule, isSelected, latest, ...around }: RuleProps): ReactNode {
  const { number, groupStart, isFirst, isLast, mustStay } = around;
  const bench = useWorkbench();
  const common = useMessages(commonMessages);
  const m = useMessages(formMessages);
  const [isNewAllow, setNewAllow] = useState(false);
  const allow = rule ? rule.googleField === 'allow' : isNewAllow;

  function apply(edit: (file: RobotsFile, group: GroupLayout) => FormEdit | null, part: RowPart): void {
    applyFormEdit(bench, () => edit(latest.current.file, latest.current.group), part);
  }

  function move(step: -1 | 1, part: RowPart = 'menu'): void {
    const { rules } = latest.current.group;
    const target = rule && rules[rules.indexOf(rule) + step];
    if (target) apply((file) => moveRule(file, rule, target), part);
  }

  function remove(): void {
    setRefused(bench, rule?.number ?? 'newRule', null);
    if (rule) apply((file, group) => deleteRule(file, group, rule), 'delete');
    else formOf(bench).setState({ newRuleIn: null, request: { line: number - 1, part: 'value' } });
  }

  const path = usePathField(
    rule,
    () => ({ ...latest.current, rule, allow }),
    (event) => {
      if (!rule && ['Enter', 'Escape'].includes(event.key)) remove();
      else onMoveKeys((step) => move(step, 'value'))(event);
    },
  );
  const dropTarget = {
    onDragOver(event: DragEvent): void {
      if (event.dataTransfer.types.includes(dragType(groupStart))) event.preventDefault();
    },
    onDrop({ dataTransfer }: DragEvent): void {
      const dragged = latest.current.group.rules.find(
        (line) => line.number === Number(dataTransfer.getData(dragType(groupStart))),
      );
      if (rule && dragged && dragged !== rule) apply((file) => moveRule(file, dragged, rule), 'menu');
    },
  };
  const items = arrangeItems(m, {
    isFirst,
    isLast,
    move,
    duplicate: () => apply((file) => rule && duplicateRule(file, rule), 'value'),
  });
  const kindClass = classes(styles.kind, allow ? styles.allow : styles.block);
  return (
    <div {...dropTarget}>
      <div className={styles.rule}>
        <CutInMiddle text={String(path.input.value)}>
          <input
            {...VALUE_INPUT}
            {...path.input}
            aria-label={m.pathOnLine(number)}
            aria-describedby={isSelected || path.draft ? `meaning-${number}` : undefined}
            placeholder={m.pathPlaceholder}
          />
        </CutInMiddle>
        {/* The label stands in for the list until the row is pointed at or entered, and keeps its width. */}
        <span className={classes(kindClass, styles.label)} data-other={allow ? m.block : m.allow}>
          {allow ? m.allow : m.block}
        </span>
        <select
          data-part="kind"
          aria-label={m.kindOnLine(number)}
          value={allow ? 'allow' : 'block'}
          className={classes(kindClass, styles.onDemand)}
          onChange={() =>
            rule ? apply((file, group) => setAllow(file, group, rule, !allow), 'kind') : setNewAllow(!allow)
          }
        >
          <option value="block">{m.block}</option>
          <option value="allow">{m.allow}</option>
        </select>
        {rule && <Brief rule={rule} {...around} />}
        <span className={classes(styles.actions, styles.onDemand)}>
          <Menu
            small
            draggable
            disabled={!rule}
            icon={GripVertical}
            data-part="menu"
            label={m.ruleActions(number)}
            sections={[{ items }]}
            onKeyDown={onMoveKeys(move)}
            onDragStart={({ dataTransfer }) => dataTransfer.setData(dragType(groupStart), String(number))}
          />
          <IconButton
            small
            icon={X}
            data-part="delete"
            label={rule ? (mustStay ? m.closerStays : m.deleteRule(number)) : common.cancel}
            aria-disabled={mustStay}
            onClick={remove}
          />
        </span>
      </div>
      {(path.draft || !rule) && (
        <div className={styles.caption}>
          <span id={`meaning-${number}`}>
            <Suspense>{path.draft ? <PathDraft {...path.draft} /> : m.newRule}</Suspense>
          </span>
        </div>
      )}
      {rule && isSelected && (
        <>
          {!path.draft && <Caption rule={rule} {...around} />}
          <Comment line={rule} />
          <LineProblems line={rule.number} />
        </>
      )}
    </div>
  );
});
