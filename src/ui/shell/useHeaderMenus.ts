import {
  BookOpen,
  Bot,
  CloudUpload,
  FileCode,
  FilePlus,
  FileText,
  Globe,
  History,
  Keyboard,
  LayoutTemplate,
  Link2,
  type LucideIcon,
  SearchX,
  Settings2,
  Sparkles,
  Users,
  Wrench,
} from 'lucide-react';
import { LANGUAGES } from '../../i18n/catalogue.ts';
import { commonMessages } from '../../i18n/common/index.ts';
import { shellMessages } from '../../i18n/shell/index.ts';
import { setLanguage, setTheme, THEMES, usePreferences } from '../../store/page/preferences.ts';
import { type DialogRequest, openDialog } from '../../store/page/view.ts';
import { selectionOf, targetsOf } from '../../store/site/selection.ts';
import type { MenuItem, MenuSection } from '../kit/menuItems.ts';
import { useWorkbench } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';

/** Each in its own language, so that it can be found from the other. */
const LANGUAGE_NAMES = { en: 'English', es: 'Español' };

interface HeaderMenus {
  readonly tools: readonly MenuSection[];
  readonly settings: readonly MenuSection[];
  /** The one menu of a narrow header, which leads to those two. */
  readonly narrow: readonly MenuSection[];
}

export function useHeaderMenus(): HeaderMenus {
  const bench = useWorkbench();
  const common = useMessages(commonMessages);
  const m = useMessages(shellMessages);
  const { language, theme } = usePreferences();
  const opens = (label: string, icon: LucideIcon, dialog: DialogRequest): MenuItem => ({
    label,
    icon,
    run: () => openDialog(bench.app, dialog),
  });
  const tools = [
    {
      items: [
        opens(m.aiPolicy, Bot, { kind: 'aiPolicy' }),
        opens(m.tidy, Sparkles, { kind: 'tidy' }),
        {
          label: m.removal,
          icon: SearchX,
          run: () =>
            openDialog(bench.app, {
              kind: 'removal',
              targets: targetsOf(selectionOf(bench).getState().picked),
            }),
        },
        opens('humans.txt', Users, { kind: 'humans' }),
      ],
    },
    {
      items: [
        opens(common.start, FilePlus, { kind: 'start' }),
        opens(common.publish, CloudUpload, { kind: 'publish' }),
        opens(m.nextSource, FileCode, { kind: 'nextSource' }),
        opens(common.compareLive, Globe, { kind: 'compareLive' }),
        opens(m.versions, History, { kind: 'versions' }),
        {
          label: m.report,
          icon: FileText,
          run: () =>
            void import('../../store/file/report.ts').then(({ downloadReport }) => downloadReport(bench)),
        },
      ],
    },
  ];
  const settings = [
    {
      title: m.language,
      items: LANGUAGES.map((code) => ({
        label: LANGUAGE_NAMES[code],
        checked: code === language,
        run: () => void setLanguage(code),
      })),
    },
    {
      title: m.theme,
      items: THEMES.map((name) => ({
        label: m.themes[name],
        checked: name === theme,
        run: () => setTheme(name),
      })),
    },
    { items: [opens(m.shortcuts, Keyboard, { kind: 'shortcuts' })] },
  ];
  const items = [
    opens(m.share, Link2, { kind: 'share' }),
    opens(m.templates, LayoutTemplate, { kind: 'templates' }),
    opens(m.guide, BookOpen, { kind: 'guide' }),
    { label: m.tools, icon: Wrench, sections: tools },
    { label: m.settings, icon: Settings2, sections: settings },
  ];
  return { tools, settings, narrow: [{ items }] };
}
