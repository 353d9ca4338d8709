import type { ReactNode } from 'react';
import { commonMessages } from '../../i18n/common/index.ts';
import { useWorkspace } from '../kit/state.tsx';
import { TabCount } from '../kit/Tabs.tsx';
import { useAnswer } from '../kit/useAnswer.ts';
import { useMessages } from '../kit/useMessages.ts';

/** How many of the site's URLs change for some crawler. A dot when the text has changed and none does. */
export function ChangesCount(): ReactNode {
  const common = useMessages(commonMessages);
  const isEdited = useWorkspace(
    ({ text, lineEnding, baseline }) => text !== baseline.text || lineEnding !== baseline.lineEnding,
  );
  const { value: effect } = useAnswer(isEdited ? 'siteEffect' : null, { top: 0 });
  if (!isEdited) return null;
  if (!effect?.changed) return <span aria-hidden>•</span>;
  const blocksSome = effect.entries.some(({ blocked }) => blocked.pages + blocked.assets > 0);
  return <TabCount alarming={blocksSome}>{common.number(effect.changed)}</TabCount>;
}
