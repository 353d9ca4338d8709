import type { KeyboardEvent, ReactNode } from 'react';
import { classes } from './classes.ts';
import styles from './Tabs.module.css';

interface TabsProps<Id extends string> {
  /** Unique on the page; `tabPanelProps` takes the same. */
  readonly name: string;
  readonly label: string;
  readonly tabs: readonly { readonly id: Id; readonly label: ReactNode }[];
  readonly selected: Id;
  readonly onSelect: (id: Id) => void;
  readonly className?: string | undefined;
}

/** The attributes of the one element that shows the selected tab's content. */
export function tabPanelProps(name: string, selected: string): Record<string, string> {
  return { role: 'tabpanel', id: `${name}-panel`, 'aria-labelledby': `${name}-${selected}` };
}

/** A row of tabs. It is ours, not React Aria's, because it is part of the first load. */
export function Tabs<Id extends string>({
  name,
  label,
  tabs,
  selected,
  onSelect,
  className,
}: TabsProps<Id>): ReactNode {
  function onKeyDown(event: KeyboardEvent, index: number): void {
    const target = { ArrowLeft: index - 1, ArrowRight: (index + 1) % tabs.length, Home: 0, End: -1 }[
      event.key
    ];
    const tab = target === undefined ? undefined : tabs.at(target);
    if (!tab) return;
    event.preventDefault();
    onSelect(tab.id);
    document.getElementById(`${name}-${tab.id}`)?.focus();
  }
  return (
    <div role="tablist" aria-label={label} className={classes(styles.tabs, className)}>
      {tabs.map((tab, index) => (
        <button
          key={tab.id}
          type="button"
          role="tab"
          id={`${name}-${tab.id}`}
          aria-selected={tab.id === selected}
          aria-controls={`${name}-panel`}
          tabIndex={tab.id === selected ? 0 : -1}
          onClick={() => onSelect(tab.id)}
          onKeyDown={(event) => onKeyDown(event, index)}
          className={styles.tab}
        >
          {tab.label}
        </button>
      ))}
    </div>
  );
}

/** A figure beside a tab's name. */
export function TabCount({
  alarming,
  children,
}: {
  readonly alarming?: boolean;
  readonly children: ReactNode;
}): ReactNode {
  return <span className={classes(styles.count, alarming && styles.alarming)}>{children}</span>;
}
