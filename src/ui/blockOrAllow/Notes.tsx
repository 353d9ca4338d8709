import type { ReactNode } from 'react';
import { ANY_AGENT } from '../../crawlers/catalogue.ts';
import type { BlockOrAllowEdit } from '../../generate/blockOrAllow/blockOrAllow.ts';
import { SIDE_EFFECT_CAUSES, type SideEffect } from '../../generate/blockOrAllow/sideEffects.ts';
import { blockOrAllowMessages } from '../../i18n/blockOrAllow/index.ts';
import { commonMessages } from '../../i18n/common/index.ts';
import { Callout } from '../kit/Callout.tsx';
import { useMessages } from '../kit/useMessages.ts';

interface AudienceNotesProps {
  readonly edit: BlockOrAllowEdit;
  /** Whether the chosen audience does not say by its very name that others change too. */
  readonly warnsOfOthers: boolean;
}

/** Who else an edit reaches, and who it does not. */
export function AudienceNotes({ edit, warnsOfOthers }: AudienceNotesProps): ReactNode {
  const common = useMessages(commonMessages);
  const m = useMessages(blockOrAllowMessages);
  const { newGroups, alsoAffected, unreached, keptOut } = edit;
  const named = (agent: string): string => (agent === ANY_AGENT ? common.anyCrawler : agent);
  return (
    <>
      {newGroups.length > 0 && <Callout>{m.newGroup(m.some(newGroups))}</Callout>}
      {warnsOfOthers && alsoAffected.length > 0 && (
        <Callout tone="warning">{m.alsoAffected(alsoAffected.map(named))}</Callout>
      )}
      {unreached.length > 0 && <Callout>{m.unreached(unreached)}</Callout>}
      {keptOut.length > 0 && <Callout>{m.keptOut(keptOut)}</Callout>}
    </>
  );
}

/** What an edit may catch beside the URLs that were asked for. */
export function SideEffects({ sideEffects }: { readonly sideEffects: readonly SideEffect[] }): ReactNode {
  const m = useMessages(blockOrAllowMessages);
  return SIDE_EFFECT_CAUSES.map((cause) => {
    const patterns = sideEffects.filter((each) => each.cause === cause).map(({ pattern }) => pattern);
    return (
      patterns.length > 0 && (
        <Callout key={cause} tone="warning">
          {m.sideEffect[cause](m.some(patterns))}
        </Callout>
      )
    );
  });
}
