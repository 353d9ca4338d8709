import type { ReactNode } from 'react';
import type { Suggested, Suggestion } from '../../analysis/suggestions.ts';
import { trafficMessages } from '../../i18n/traffic/index.ts';
import { trafficPanelMessages } from '../../i18n/traffic/panel/index.ts';
import { readablePath } from '../../robots/escapes.ts';
import { openDialog } from '../../store/page/view.ts';
import { openTrafficDialog } from '../../store/traffic/panel.ts';
import { Button } from '../kit/Button.tsx';
import { Callout } from '../kit/Callout.tsx';
import { Gaps } from '../kit/Gaps.tsx';
import { Pending } from '../kit/Pending.tsx';
import { useWorkbench } from '../kit/state.tsx';
import type { Answer } from '../kit/useAnswer.ts';
import { useMessages } from '../kit/useMessages.ts';
import styles from './Traffic.module.css';

export function Suggestions({ answer }: { readonly answer: Answer<Suggested> }): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(trafficPanelMessages).suggestions;
  const words = useMessages(trafficMessages);
  if (!answer.value) {
    return (
      <div className={styles.notes}>
        <Pending answer={answer} />
      </div>
    );
  }
  const { suggestions, nearlySafe, checkedAgainst, requests } = answer.value;
  const preview = (chosen: readonly Suggestion[]): void =>
    openTrafficDialog(bench, { about: 'waste', suggestions: chosen });
  const listOf = (items: readonly Suggestion[]): ReactNode =>
    items.length > 0 && (
      <ul aria-busy={answer.state === 'stale'} className={styles.suggestions}>
        {items.map((suggestion) => (
          <li key={suggestion.patterns.join()}>
            <div>
              <h3>
                {words.waste[suggestion.kind]}: <code>{readablePath(suggestion.subject)}</code>
              </h3>
              <p>
                {m.evidence(words.evidence(suggestion), words.share(suggestion.requests, requests))}{' '}
                {suggestion.cost && <strong>{words.cost(suggestion.cost)}</strong>}
              </p>
              <p className={styles.example}>
                {m.example} <code>{readablePath(suggestion.examples[0] ?? '')}</code>
              </p>
            </div>
            <Button small aria-label={m.previewOne(suggestion.subject)} onClick={() => preview([suggestion])}>
              {m.preview}
            </Button>
          </li>
        ))}
      </ul>
    );

  return (
    <>
      {listOf(suggestions)}
      <div className={styles.notes}>
        <Gaps gaps={answer.gaps.filter(({ kind }) => kind === 'other-origin')} />
        {suggestions.length + nearlySafe.length === 0 && <p className="muted">{m.none}</p>}
        {suggestions.length > 0 && (
          <Callout tone={checkedAgainst.includes('clicks') ? 'info' : 'warning'}>
            <p>
              {words.risk(checkedAgainst)}{' '}
              {checkedAgainst.length < 2 && (
                <button
                  type="button"
                  className={styles.action}
                  onClick={() => openDialog(bench.app, { kind: 'addUrls' })}
                >
                  {m.addEvidence}
                </button>
              )}
            </p>
          </Callout>
        )}
        {suggestions.length > 1 && (
          <div>
            <Button small onClick={() => preview(suggestions)}>
              {m.previewAll(suggestions.length)}
            </Button>
          </div>
        )}
        {nearlySafe.length > 0 && <h3 className="muted">{words.nearlySafe}</h3>}
      </div>
      {listOf(nearlySafe)}
    </>
  );
}
