import { type ReactNode, useMemo } from 'react';
import { ANY_AGENT } from '../../crawlers/catalogue.ts';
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

/** Who else an edit reaches, and who it does not. */
export function AudienceNotes({ request, edit }: Omit<RuleResultProps, 'file'>): ReactNode {
  const common = useMessages(commonMessages);
  const messages = useMessages(verdictEditMessages);
  const { newGroups, alsoAffected, unreached } = edit;
  const named = (agent: string): string => (agent === ANY_AGENT ? common.anyCrawler : agent);
  // The other audiences say by their very name that a whole group changes.
  const isForOne = request.agents !== 'all' && !request.inPlace && !request.agents.includes(ANY_AGENT);
  return (
    <>
      {newGroups.map((agent) => (
        <Callout key={agent}>{messages.newGroup(agent)}</Callout>
      ))}
      {isForOne && alsoAffected.length > 0 && (
        <Callout tone="warning">{messages.alsoAffected(alsoAffected.map(named))}</Callout>
      )}
      {unreached.length > 0 && <Callout>{messages.unreached(unreached)}</Callout>}
    </>
  );
}

/** An edit's lines, what it may catch outside its target, and the URLs that it changes. */
export function RuleResult({ file, request, edit: { edits, spills } }: RuleResultProps): ReactNode {
  const messages = useMessages(verdictEditMessages);
  const after = useMemo(() => editedFile(file, edits), [file, edits]);
  if (edits.length === 0) return <p role="status">{messages.already(request.allow)}</p>;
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
      <h3>{messages.effect}</h3>
      <EditEffect before={file} after={after} />
    </>
  );
}
