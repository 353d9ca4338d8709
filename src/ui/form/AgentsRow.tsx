import { Ellipsis, Plus, Trash2, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { ANY_AGENT } from '../../crawlers/catalogue.ts';
import { type GroupLayout, layoutsOf } from '../../editing/layout.ts';
import {
  addAgent,
  deleteGroup,
  duplicateGroup,
  moveGroup,
  removeAgent,
  replaceAgent,
} from '../../generate/form/groupEdits.ts';
import { commonMessages } from '../../i18n/common/index.ts';
import { formMessages } from '../../i18n/form/index.ts';
import type { Line } from '../../robots/line.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { applyFormEdit } from '../../store/file/form.ts';
import { selectionOf } from '../../store/site/selection.ts';
import { Button, IconButton } from '../kit/Button.tsx';
import { CrawlerPicker } from '../kit/CrawlerPicker.tsx';
import { Menu } from '../kit/Menu.tsx';
import { useSlice, useWorkbench } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import { LineProblems } from '../problems/LineProblems.tsx';
import styles from './Form.module.css';
import { onMoveKeys } from './moveKeys.ts';
import { arrangeItems } from './rowMenu.ts';

/** Few enough to leave the group's rules in sight. */
const AGENTS_AT_FIRST = 12;
/** A group may name thousands. */
const AGENTS_AT_A_TIME = 40;

function Chip({
  group,
  line,
  isOnlyGroup,
}: {
  readonly group: GroupLayout;
  readonly line: Line;
  readonly isOnlyGroup: boolean;
}): ReactNode {
  const bench = useWorkbench();
  const common = useMessages(commonMessages);
  const m = useMessages(formMessages);
  const anyName = `${isOnlyGroup ? m.allCrawlers : common.anyCrawler} (*)`;
  const name = line.value === ANY_AGENT ? anyName : line.value || m.unnamed;
  return (
    <span className={styles.chip}>
      <CrawlerPicker
        small
        forWriting
        variant="link"
        title={m.changeCrawler}
        onPick={(agent) => applyFormEdit(bench, (file) => replaceAgent(file, line, agent), 'add')}
      >
        {name}
      </CrawlerPicker>
      {group.agents.length > 1 && (
        <IconButton
          small
          icon={X}
          label={m.removeCrawler(name)}
          onClick={() => applyFormEdit(bench, (file) => removeAgent(file, group, line), 'add')}
        />
      )}
    </span>
  );
}

export function AgentsRow({
  file,
  group,
}: {
  readonly file: RobotsFile;
  readonly group: GroupLayout;
}): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(formMessages);
  const [limit, setLimit] = useState(AGENTS_AT_FIRST);
  const selectedLine = useSlice(selectionOf, ({ line }) => line);
  // The last is the one just added.
  const shown = group.agents.filter(
    ({ number }, index, { length }) => index < limit || index === length - 1 || number === selectedLine,
  );
  const hidden = group.agents.length - shown.length;
  const groups = layoutsOf(file);
  const move = (step: -1 | 1): boolean => applyFormEdit(bench, () => moveGroup(file, group, step), 'menu');
  const items = [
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
    <>
      <div className={styles.agents}>
        <div className={styles.chips}>
          {shown.map((line) => (
            <Chip key={line.number} group={group} line={line} isOnlyGroup={groups.length === 1} />
          ))}
          {hidden > 0 && (
            <Button small variant="link" onClick={() => setLimit(limit + AGENTS_AT_A_TIME)}>
              {m.moreCrawlers(hidden)}
            </Button>
          )}
        </div>
        <CrawlerPicker
          small
          forWriting
          variant="quiet"
          className={styles.addAgent}
          icon={Plus}
          data-part="add"
          aria-label={m.addCrawler}
          title={m.addCrawler}
          onPick={(agent) => applyFormEdit(bench, () => addAgent(file, group, agent), 'add')}
        >
          {group.agents.length === 1 && <span>{m.crawler}</span>}
        </CrawlerPicker>
        <Menu
          small
          icon={Ellipsis}
          data-part="menu"
          label={m.groupActions((group.agents[0] as Line).number)}
          sections={[{ items }]}
          onKeyDown={onMoveKeys(move)}
        />
      </div>
      {shown.map(({ number }) => (
        <LineProblems key={number} line={number} />
      ))}
    </>
  );
}
