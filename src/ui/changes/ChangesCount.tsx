import type { ReactNode } from 'react';
import { commonMessages } from '../../i18n/common/index.ts';
import { useSettledFile } from '../../store/settledFile.ts';
import { useSiteEffect } from '../../store/siteEffect.ts';
import { useWorkspace } from '../../store/workspace.ts';
import { TabCount } from '../kit/Tabs.tsx';
import { useMessages } from '../kit/useMessages.ts';

/** How many of the site's URLs change for some crawler. A dot when the text has changed and none does. */
export function ChangesCount(): ReactNode {
  const common = useMessages(commonMessages);
  const baseline = useWorkspace((workspace) => workspace.baseline);
  const { text, savedEnding: lineEnding = 'LF' } = useSettledFile((state) => state.file);
  const isEdited = text !== baseline.text || lineEnding !== baseline.lineEnding;
  const { effect } = useSiteEffect(isEdited ? baseline : null, { text, lineEnding }, 0);
  if (!isEdited) return null;
  if (!effect?.changed) return <span aria-hidden>•</span>;
  const blocksSome = effect.entries.some(({ blocked }) => blocked.pages + blocked.assets > 0);
  return <TabCount alarming={blocksSome}>{common.number(effect.changed)}</TabCount>;
}
