import { Check, ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Header, Menu, MenuItem, MenuSection as Section } from 'react-aria-components';
import { shellMessages } from '../../i18n/shell/index.ts';
import { classes } from './classes.ts';
import type { MenuItem as Item, MenuSection } from './menuItems.ts';
import styles from './Popover.module.css';
import { type Anchor, Popover, returnToTrigger } from './Popover.tsx';
import { useMessages } from './useMessages.ts';

interface MenuPopoverProps extends Anchor {
  readonly label: string;
  readonly sections: readonly MenuSection[];
}

export default function MenuPopover({ label, sections, ...anchor }: MenuPopoverProps): ReactNode {
  const m = useMessages(shellMessages);
  const [entered, enter] = useState<Item | null>(null);
  const back: Item = { label: m.back, icon: ChevronLeft };
  const shown = entered?.sections ? [{ items: [back] }, ...entered.sections] : sections;
  function choose(item: Item): void {
    if (!item.run) return enter(item === back ? null : item);
    returnToTrigger(anchor);
    item.run();
  }
  return (
    <Popover label={label} {...anchor}>
      <Menu
        key={entered?.label}
        aria-label={entered?.label ?? label}
        shouldCloseOnSelect={false}
        autoFocus="first"
        escapeKeyBehavior="none"
        className={classes(styles.list)}
      >
        {shown.map(({ title, items }) => (
          <Section
            key={title ?? items[0]?.label}
            className={classes(styles.section)}
            selectionMode={items.some(({ checked }) => checked !== undefined) ? 'single' : 'none'}
            selectedKeys={items.filter(({ checked }) => checked).map((item) => item.label)}
          >
            {title && <Header className={styles.title}>{title}</Header>}
            {items.map((item) => (
              <MenuItem
                key={item.label}
                id={item.label}
                textValue={item.label}
                isDisabled={item.disabled}
                onAction={() => choose(item)}
                className={classes(styles.item)}
              >
                <span className={styles.icon}>
                  {item.checked ? (
                    <Check size={15} aria-hidden />
                  ) : (
                    item.icon && <item.icon size={15} aria-hidden />
                  )}
                </span>
                {item.label}
                {item.sections && <ChevronRight size={15} aria-hidden className={styles.detail} />}
              </MenuItem>
            ))}
          </Section>
        ))}
      </Menu>
    </Popover>
  );
}
