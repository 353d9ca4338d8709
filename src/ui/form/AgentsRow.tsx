import { Plus, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { ANY_AGENT } from '../../crawlers/catalogue.ts';
import { type GroupLayout, layoutsOf } from '../../editing/layout.ts';
import { addAgent, removeAgent, replaceAgent } from '../../generate/form/groupEdits.ts';
import { commonMessages } from '../../i18n/common/index.ts';
import { formMessages } from '../../i18n/form/index.ts';
import type { Line } from '../../robots/line.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { applyFormEdit } from '../../store/file/form.ts';
import { selectionOf } from '../../store/site/selection.ts';
import { Button, IconButton } from '../kit/Button.tsx';
import { CrawlerPicker } from '../kit/CrawlerPicker.tsx';
import { useSlice, useWorkbench } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import styles from './Form.module.css';

/** Few enough to leave the group's rules in sight. */
const AGENTS_AT_FIRST = 6;
/** A group may name thousands. */
const AGENTS_AT_A_TIME = 40;
const LONGEST_NAME = 120;

interface AgentsProps {
  readonly file: RobotsFile;
  readonly group: GroupLayout;
}

/** What to call the crawler of a `User-agent` line. */
export function useAgentName(file: RobotsFile): (line: Line) => string {
  const common = useMessages(commonMessages);
  const m = useMessages(formMessages);
  const anyName = `${layoutsOf(file).length === 1 ? m.allCrawlers : common.anyCrawler} (*)`;
  return ({ value }) => (value === ANY_AGENT ? anyName : value.slice(0, LONGEST_NAME) || m.unnamed);
}

function Chip({ file, group, line }: AgentsProps & { readonly line: Line }): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(formMessages);
  const name = useAgentName(file)(line);
  return (
    <span className={styles.chip}>
      <CrawlerPicker
        small
        forWriting
        variant="link"
        title={m.changeCrawler}
        onPick={(...agents) => applyFormEdit(bench, () => replaceAgent(file, line, ...agents), 'add')}
      >
        {name}
      </CrawlerPicker>
      {group.agents.length > 1 && (
        <IconButton
          small
          icon={X}
          label={m.removeCrawler(name)}
          onClick={() => applyFormEdit(bench, () => removeAgent(file, group, line), 'add')}
        />
      )}
    </span>
  );
}

export function AgentsRow({ file, group }: AgentsProps): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(formMessages);
  const [limit, setLimit] = useState(AGENTS_AT_FIRST);
  const selectedLine = useSlice(selectionOf, ({ line }) => line);
  // The last is the one just added.
  const shown = group.agents.filter(
    ({ number }, index, { length }) => index < limit || index === length - 1 || number === selectedLine,
  );
  const hidden = group.agents.length - shown.length;
  return (
    <div className={styles.chips}>
      {shown.map((line) => (
        <Chip key={line.number} file={file} group={group} line={line} />
      ))}
      {hidden > 0 && (
        <Button small variant="link" onClick={() => setLimit(limit + AGENTS_AT_A_TIME)}>
          {m.moreCrawlers(hidden)}
        </Button>
      )}
      <CrawlerPicker
        small
        forWriting
        variant="link"
        icon={Plus}
        data-part="add"
        onPick={(...agents) => applyFormEdit(bench, () => addAgent(file, group, ...agents), 'add')}
      >
        {m.addCrawler}
      </CrawlerPicker>
    </div>
  );
}
