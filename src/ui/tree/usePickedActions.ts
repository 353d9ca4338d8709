import { Ban, Check, Copy, SearchX, Trash2 } from 'lucide-react';
import { treeMessages } from '../../i18n/tree/index.ts';
import { useSite } from '../../store/site.ts';
import { removeNodes } from '../../store/siteRemoval.ts';
import { targetsOf } from '../../store/siteSelection.ts';
import { useTree } from '../../store/siteTree.ts';
import { copyText } from '../../store/transfer.ts';
import { openDialog } from '../../store/view.ts';
import { useWorkspace } from '../../store/workspace.ts';
import type { MenuSection } from '../kit/menuItems.ts';
import { useMessages } from '../kit/useMessages.ts';

/** What can be done with the selected rows. */
export function usePickedActions(): MenuSection[] {
  const m = useMessages(treeMessages);
  const picked = useTree((tree) => tree.picked);
  const isExample = useSite(({ overview }) => overview?.isExample ?? true);
  const origin = useWorkspace((workspace) => workspace.origin);
  if (picked.length === 0) return [];
  const targets = targetsOf(picked);
  const urls = [...new Set(picked.map(({ path }) => origin + path))];
  return [
    {
      items: [
        { label: m.block, icon: Ban, run: () => openDialog({ kind: 'ruleFromTree', targets, allow: false }) },
        {
          label: m.allow,
          icon: Check,
          run: () => openDialog({ kind: 'ruleFromTree', targets, allow: true }),
        },
        { label: m.removeFromSearch, icon: SearchX, run: () => openDialog({ kind: 'removal', targets }) },
      ],
    },
    {
      items: [
        { label: m.copyUrls(urls.length), icon: Copy, run: () => void copyText(urls.join('\n')) },
        { label: m.remove, icon: Trash2, disabled: isExample, run: () => void removeNodes(picked) },
      ],
    },
  ];
}
