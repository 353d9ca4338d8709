import {
  BookOpen,
  Bot,
  FolderOpen,
  Keyboard,
  LayoutTemplate,
  Link2,
  type LucideIcon,
  SearchX,
  Sparkles,
  Users,
} from 'lucide-react';
import { LANGUAGES } from '../../i18n/catalogue.ts';
import { shellMessages } from '../../i18n/shell/index.ts';
import { setLanguage, setTheme, THEMES, usePreferences } from '../../store/preferences.ts';
import { useSelection } from '../../store/selection.ts';
import { type DialogRequest, openDialog } from '../../store/view.ts';
import type { MenuItem, MenuSection } from '../kit/menuItems.ts';
import { useMessages } from '../kit/useMessages.ts';

/** Each in its own language, so that it can be found from the other. */
const LANGUAGE_NAMES = { en: 'English', es: 'Español' };

interface HeaderMenus {
  /** What a wide header shows as buttons. */
  readonly main: MenuSection;
  readonly tools: MenuSection;
  readonly languages: MenuSection;
  readonly settings: readonly MenuSection[];
}

function opens(label: string, icon: LucideIcon, dialog: DialogRequest): MenuItem {
  return { label, icon, run: () => openDialog(dialog) };
}

export function useHeaderMenus(): HeaderMenus {
  const m = useMessages(shellMessages);
  const { language, theme } = usePreferences();
  return {
    main: {
      items: [
        opens(m.open, FolderOpen, { kind: 'open' }),
        opens(m.share, Link2, { kind: 'share' }),
        opens(m.guide, BookOpen, { kind: 'guide' }),
        opens(m.templates, LayoutTemplate, { kind: 'templates' }),
      ],
    },
    tools: {
      items: [
        opens(m.aiPolicy, Bot, { kind: 'aiPolicy' }),
        opens(m.tidy, Sparkles, { kind: 'tidy' }),
        {
          label: m.removal,
          icon: SearchX,
          run: () => openDialog({ kind: 'removal', targets: useSelection.getState().targets }),
        },
        opens('humans.txt', Users, { kind: 'humans' }),
      ],
    },
    languages: {
      items: LANGUAGES.map((code) => ({
        label: LANGUAGE_NAMES[code],
        checked: code === language,
        run: () => void setLanguage(code),
      })),
    },
    settings: [
      {
        title: m.theme,
        items: THEMES.map((name) => ({
          label: m.themes[name],
          checked: name === theme,
          run: () => setTheme(name),
        })),
      },
      { items: [opens(m.shortcuts, Keyboard, { kind: 'shortcuts' })] },
    ],
  };
}
