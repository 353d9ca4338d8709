import { Plus, X } from 'lucide-react';
import { type ReactNode, useId, useRef } from 'react';
import { flushSync } from 'react-dom';
import type { HumansEntry, HumansField, HumansSection } from '../../generate/humans.ts';
import { humansMessages } from '../../i18n/humans/index.ts';
import { Button, IconButton } from '../kit/Button.tsx';
import { useMessages } from '../kit/useMessages.ts';
import styles from './Humans.module.css';

interface SectionFormProps {
  readonly section: HumansSection;
  readonly saved: readonly HumansEntry[];
  readonly onChange: (entries: readonly HumansEntry[]) => void;
}

export function SectionForm({ section, saved, onChange }: SectionFormProps): ReactNode {
  const m = useMessages(humansMessages);
  const id = useId();
  const addButton = useRef<HTMLButtonElement>(null);
  const { title, addEntry, fields } = m.sections[section];
  const blank = fields.map((field) => ({ field, value: '' }));
  // The blank entry is only shown: opening the form changes nothing in the workspace.
  const entries = saved.length > 0 ? saved : [blank];

  const inputId = (entry: number, line: number, part: keyof HumansField): string =>
    `${id}-${entry}-${line}-${part}`;
  const withEntry = (entry: number, lines: HumansEntry): HumansEntry[] =>
    entries.with(entry, lines).filter((each) => each.length > 0);

  function changeAndFocus(changed: readonly HumansEntry[], focusId: string): void {
    flushSync(() => onChange(changed));
    (document.getElementById(focusId) ?? addButton.current)?.focus();
  }

  function lineRow(
    lines: HumansEntry,
    entry: number,
    { field, value }: HumansField,
    line: number,
  ): ReactNode {
    const edit = (change: Partial<HumansField>): void =>
      onChange(withEntry(entry, lines.with(line, { field, value, ...change })));
    const remove = (): void =>
      changeAndFocus(
        withEntry(entry, lines.toSpliced(line, 1)),
        inputId(entry, Math.max(0, line - 1), 'value'),
      );
    return (
      <div key={line} className={styles.line}>
        <input
          id={inputId(entry, line, 'field')}
          aria-label={m.field(line + 1)}
          list={`${id}-fields`}
          value={field}
          onChange={(event) => edit({ field: event.target.value })}
        />
        <input
          id={inputId(entry, line, 'value')}
          aria-label={field.trim() || m.value(line + 1)}
          value={value}
          onChange={(event) => edit({ value: event.target.value })}
        />
        <IconButton small icon={X} label={m.removeLine(field.trim() || String(line + 1))} onClick={remove} />
      </div>
    );
  }

  const addLine = (lines: HumansEntry, entry: number): void =>
    changeAndFocus(
      withEntry(entry, [...lines, { field: '', value: '' }]),
      inputId(entry, lines.length, 'field'),
    );

  return (
    <section className={styles.section}>
      <div className={styles.heading}>
        <h3>{title}</h3>
        <Button
          ref={addButton}
          small
          variant="quiet"
          icon={Plus}
          onClick={() => changeAndFocus([...entries, blank], inputId(entries.length, 0, 'value'))}
        >
          {addEntry}
        </Button>
      </div>
      {entries.map((lines, entry) => (
        <fieldset key={entry} aria-label={m.entry(title, entry + 1)} className={styles.entry}>
          {lines.map((each, line) => lineRow(lines, entry, each, line))}
          <Button small variant="link" icon={Plus} onClick={() => addLine(lines, entry)}>
            {m.addLine}
          </Button>
        </fieldset>
      ))}
      <datalist id={`${id}-fields`}>
        {m.suggestions.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </datalist>
    </section>
  );
}
