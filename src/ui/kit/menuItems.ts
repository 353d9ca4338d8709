import type { LucideIcon } from 'lucide-react';

export interface MenuItem {
  readonly label: string;
  readonly icon?: LucideIcon;
  /** Makes the item one of a choice. */
  readonly checked?: boolean;
  readonly disabled?: boolean;
  readonly run?: () => void;
  /** Another menu, which takes this one's place. */
  readonly sections?: readonly MenuSection[];
}

export interface MenuSection {
  readonly title?: string;
  readonly items: readonly MenuItem[];
}
