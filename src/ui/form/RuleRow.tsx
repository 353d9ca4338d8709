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
import type { Line } from '../../robots/line.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { applyFormEdit, formOf, type RowPart } from '../../store/file/form.ts';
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
import { onMoveKeys } from './moveKeys.ts';
import { Comment } from './RecordRows.tsx';
import { arrangeItems } from './rowMenu.ts';
import { usePathField } from './usePathField.ts';
import { VALUE_INPUT } from './ValueInput.tsx';

const PathDraft = lazy(() => import('./PathDraft.tsx'));

interface RuleRowProps {
  readonly file: RobotsFile;
  readonly group: GroupLayout;
  /** Null for a new rule. It is the same row, so its field keeps the focus when the first key makes it real. */
  readonly rule: Line | null;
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
  /** For actions, which need the file and group of the latest render. */
  readonly latest: RefObject<Omit<RuleRowProps, 'rule'>>;
}

/** A drag's data cannot be read until the drop, but its types can: this one names the group. */
const dragType = (groupStart: number): string => `application/x-portero-rule-of-${groupStart}`;

function Caption({ rule, linesInFile, broader }: Surroundings & { readonly rule: Line }): ReactNode {
  const bench = useWorkbench();
  const common = useMessages(commonMessages);
  const m = useMessages(formMessages);
  const urls = useSlice(siteOf, ({ lineCounts }) => urlsDecidedBy(lineCounts, linesInFile, rule.number));
  const { kind, subject } = meaningOf(rule.value);
  const words = m.meaning[kind](subject);
  // The commonest meaning goes without saying beside an exception, which keeps the row to one line.
  const exception = (number: number): string =>
    kind === 'prefix' ? m.exception(number) : `${words}. ${m.exception(number)}`;
  return (
    <div className={styles.caption}>
      <span id={`meaning-${rule.number}`}>{broader ? exception(broader) : words}</span>
      {urls !== null && (
        <Button small variant="quiet" title={m.showUrls} onClick={() => filterByLine(bench, rule.number)}>
          {common.urls(urls)}
        </Button>
      )}
    </div>
  );
}

export function RuleRow({ file, group, rule }: RuleRowProps): ReactNode {
  const latest = useRef({ file, group });
  useLayoutEffect(() => {
    latest.current = { file, group };
  });
  return (
    <Rule
      rule={rule}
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

const Rule = memo(function Rule({ rule, latest, ...around }: RuleProps): ReactNode {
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
  return (
    <div className={styles.rule} {...dropTarget}>
      <div className={styles.controls}>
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
        <select
          data-part="kind"
          aria-label={m.kindOnLine(number)}
          value={allow ? 'allow' : 'block'}
          className={classes(styles.kind, allow ? styles.allow : styles.block)}
          onChange={() =>
            rule ? apply((file, group) => setAllow(file, group, rule, !allow), 'kind') : setNewAllow(!allow)
          }
        >
          <option value="block">{m.block}</option>
          <option value="allow">{m.allow}</option>
        </select>
        <input
          {...VALUE_INPUT}
          {...path.input}
          aria-label={m.pathOnLine(number)}
          aria-describedby={`meaning-${number}`}
          placeholder={m.pathPlaceholder}
        />
        <IconButton
          small
          icon={X}
          data-part="delete"
          label={rule ? (mustStay ? m.closerStays : m.deleteRule(number)) : common.cancel}
          aria-disabled={mustStay}
          onClick={remove}
        />
      </div>
      {rule && !path.draft ? (
        <Caption rule={rule} {...around} />
      ) : (
        <div className={styles.caption}>
          <span id={`meaning-${number}`}>
            {path.draft ? (
              <Suspense>
                <PathDraft {...path.draft} />
              </Suspense>
            ) : (
              m.newRule
            )}
          </span>
        </div>
      )}
      {rule && <Comment line={rule} />}
      {rule && <LineProblems line={rule.number} />}
    </div>
  );
});
