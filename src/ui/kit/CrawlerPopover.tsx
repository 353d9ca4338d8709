import { type KeyboardEvent, type ReactNode, useId, useMemo, useRef, useState } from 'react';
import {
  Autocomplete,
  Header,
  Input,
  ListBox,
  ListBoxItem,
  ListBoxSection,
  TextField,
} from 'react-aria-components';
import { namedAgents } from '../../crawlers/agentsOf.ts';
import { ANY_AGENT, findCrawler } from '../../crawlers/catalogue.ts';
import { searchAgents } from '../../crawlers/search.ts';
import { commonMessages } from '../../i18n/common/index.ts';
import { crawlersMessages } from '../../i18n/crawlers/index.ts';
import { classes } from './classes.ts';
import styles from './Popover.module.css';
import { type Anchor, Popover, returnToTrigger } from './Popover.tsx';
import { useWorkbench } from './state.tsx';
import { useMessages } from './useMessages.ts';

interface CrawlerPopoverProps extends Anchor {
  readonly forWriting: boolean;
  readonly onPick: (agent: string, ...more: string[]) => void;
}

export default function CrawlerPopover({ forWriting, onPick, ...anchor }: CrawlerPopoverProps): ReactNode {
  const bench = useWorkbench();
  const common = useMessages(commonMessages);
  const m = useMessages(crawlersMessages);
  const [query, setQuery] = useState('');
  const listId = useId();
  const list = useRef<HTMLDivElement>(null);
  const named = useMemo(() => namedAgents(bench.workspace.getState().file), [bench]);
  const sections = searchAgents(query, { named, forWriting, purposeNames: m.purpose });

  const several = sections.find(({ kind }) => kind === 'several')?.agents;

  function pick(agent: string): void {
    returnToTrigger(anchor);
    onPick(agent, ...(several?.slice(1) ?? []));
  }

  /** After a paste or Backspace the list has no focused item, and Enter then takes the first. */
  function onKeyDownCapture(event: KeyboardEvent): void {
    const first = sections[0]?.agents[0];
    if (event.key !== 'Enter' || event.nativeEvent.isComposing || query.trim() === '' || !first) return;
    if (list.current?.querySelector('[role=option][data-focused]')) return;
    event.preventDefault();
    event.stopPropagation();
    pick(first);
  }

  function detailOf(agent: string): string {
    const known = findCrawler(agent);
    if (!known) return agent === ANY_AGENT ? ANY_AGENT : m.notInCatalogue;
    return [known.operator, known.retired ? m.retired : m.purpose[known.purpose]].filter(Boolean).join(' · ');
  }

  return (
    <Popover label={m.choose} {...anchor}>
      <Autocomplete inputValue={query} onInputChange={setQuery}>
        <TextField aria-label={m.search} autoFocus>
          <Input
            role="combobox"
            aria-expanded
            aria-controls={listId}
            placeholder={m.search}
            onKeyDownCapture={onKeyDownCapture}
            className={classes(styles.search)}
          />
        </TextField>
        <ListBox
          ref={list}
          id={listId}
          aria-label={m.choose}
          onAction={(agent) => pick(String(agent))}
          renderEmptyState={() => m.noMatch}
          className={classes(styles.list, styles.options, query.trim() !== '' && styles.searched)}
        >
          {sections.map(({ kind, agents }) => (
            <ListBoxSection key={kind} className={classes(styles.section)}>
              <Header className={styles.title}>{m.section[kind]}</Header>
              {agents.slice(0, several && 1).map((agent) => (
                <ListBoxItem key={agent} id={agent} textValue={agent} className={classes(styles.item)}>
                  <span className={styles.name}>
                    {several ? common.list(several) : agent === ANY_AGENT ? common.anyCrawler : agent}
                  </span>{' '}
                  <span className={styles.detail}>{!several && detailOf(agent)}</span>
                </ListBoxItem>
              ))}
            </ListBoxSection>
          ))}
        </ListBox>
      </Autocomplete>
    </Popover>
  );
}
