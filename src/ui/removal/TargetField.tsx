import type { ReactNode } from 'react';
import {
  type RemovalTarget,
  splitQuery,
  type TargetList,
  targetText,
} from '../../generate/removal/target.ts';
import { removalMessages } from '../../i18n/removal/index.ts';
import { targetsMessages } from '../../i18n/targets/index.ts';
import { readablePath } from '../../robots/escapes.ts';
import { Callout } from '../kit/Callout.tsx';
import { Field } from '../kit/Field.tsx';
import { Prose } from '../kit/Prose.tsx';
import { useMessages } from '../kit/useMessages.ts';
import { Entries } from './Entries.tsx';

const LONGEST_QUOTE = 80;

interface TargetFieldProps {
  readonly text: string;
  readonly list: TargetList;
  readonly onChange: (text: string) => void;
}

/** The user's list, and how each line of it was understood. */
export function TargetField({
  text,
  list: { targets, rejected, pages },
  onChange,
}: TargetFieldProps): ReactNode {
  const m = useMessages(removalMessages);
  const { kinds, faults, leftOut } = useMessages(targetsMessages);
  const reference = pages.find((page) => page.reference !== '')?.reference;

  function describe(target: RemovalTarget): string {
    if (target.kind === 'identifier') return m.identifier;
    const query = splitQuery(target).parameters.join('&');
    return query === ''
      ? kinds[target.kind === 'type' ? 'fileType' : target.kind]
      : m.onlyWith(readablePath(query));
  }

  return (
    <>
      <Field label={m.targets} hint={<Prose text={m.targetsHint} />}>
        <textarea
          className="mono"
          rows={Math.min(6, Math.max(2, text.split('\n').length))}
          value={text}
          autoFocus={text === ''}
          spellCheck={false}
          autoCapitalize="off"
          autoCorrect="off"
          onChange={(event) => onChange(event.target.value)}
        />
      </Field>
      <Entries items={targets}>
        {(target) => (
          <>
            <code>{targetText(target)}</code> <span className="muted">{describe(target)}</span>
          </>
        )}
      </Entries>
      {reference && <p className="muted">{m.referencesLeftOut(reference.slice(0, LONGEST_QUOTE))}</p>}
      {rejected.length > 0 && (
        <Callout tone="warning">
          <Entries items={rejected}>
            {({ line, text: typed, fault }) => (
              <Prose
                text={`${leftOut(line, typed.slice(0, LONGEST_QUOTE).replaceAll('`', "'"))} ${fault === 'wildcard' ? m.wildcard : faults[fault]}`}
              />
            )}
          </Entries>
        </Callout>
      )}
    </>
  );
}
