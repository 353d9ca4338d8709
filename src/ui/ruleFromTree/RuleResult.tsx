import { type ReactNode, useMemo } from 'react';
import { SPILL_CAUSES } from '../../generate/verdictEdit/spills.ts';
import type { VerdictEdit, VerdictRequest } from '../../generate/verdictEdit/verdictEdit.ts';
import { commonMessages } from '../../i18n/common/index.ts';
import { verdictEditMessages } from '../../i18n/verdictEdit/index.ts';
import { editedFile } from '../../robots/edits/textEdit.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { EditEffect } from '../changes/EditEffect.tsx';
import { Callout } from '../kit/Callout.tsx';
import { EditPreview } from '../kit/EditPreview.tsx';
import { useMessages } from '../kit/useMessages.ts';

interface RuleResultProps {
  readonly file: RobotsFile;
  readonly request: VerdictRequest;
  readonly edit: VerdictEdit;
}

/** An edit's lines, whatever it does beyond what was asked, and the URLs that it changes. */
export function RuleResult({ file, request, edit }: RuleResultProps): ReactNode {
  const common = useMessages(commonMessages);
  const messages = useMessages(verdictEditMessages);
  const { edits, newGroups, alsoAffected, unreached, spills } = edit;
  const after = useMemo(() => editedFile(file, edits), [file, edits]);
  const unreachedNote = unreached.length > 0 && <p className="muted">{messages.unreached(unreached)}</p>;
  if (edits.length === 0) {
    return (
      <>
        <p role="status">{messages.already(request.allow)}</p>
        {unreachedNote}
      </>
    );
  }
  const named = (agent: string): string => (agent === '*' ? common.anyCrawler : agent);
  return (
    <>
      <EditPreview file={file} edits={edits} />
      {SPILL_CAUSES.map((cause) => {
        const patterns = spills.filter((spill) => spill.cause === cause).map((spill) => spill.pattern);
        return (
          patterns.length > 0 && (
            <Callout key={cause} tone="warning">
              {messages.spill[cause](messages.some(patterns))}
            </Callout>
          )
        );
      })}
      {newGroups.map((agent) => (
        <Callout key={agent}>{messages.newGroup(agent)}</Callout>
      ))}
      {!request.inPlace && alsoAffected.length > 0 && !request.agents.includes('*') && (
        <Callout tone="warning">{messages.alsoAffected(alsoAffected.map(named))}</Callout>
      )}
      {unreachedNote}
      <h3>{messages.effect}</h3>
      <EditEffect before={file} after={after} />
    </>
  );
}
