import { Check } from 'lucide-react';
import type { ReactNode, RefObject } from 'react';
import { Header, Menu, MenuItem, Popover, MenuSection as Section } from 'react-aria-components';
import { flushSync } from 'react-dom';
import { classes } from './classes.ts';
import type { MenuSection } from './menuItems.ts';
import styles from './Popover.module.css';

interface MenuPopoverProps {
  readonly label: string;
  readonly sections: readonly MenuSection[];
  readonly triggerRef: RefObject<HTMLButtonElement | null>;
  readonly onClose: () => void;
}

export default function MenuPopover({ label, sections, triggerRef, onClose }: MenuPopoverProps): ReactNode {
  // Focus goes back to the button first, so that a dialog opened from here knows where to return it.
  function choose(run: () => void): void {
    flushSync(onClose);
    triggerRef.current?.focus();
    run();
  }
  return (
    <Popover
      isOpen
      triggerRef={triggerRef}
      onOpenChange={onClose}
      placement="bottom start"
      offset={4}
      aria-label={label}
      className={classes(styles.popover)}
    >
      <Menu aria-label={label} autoFocus="first" escapeKeyBehavior="none" className={classes(styles.list)}>
        {sections.map(({ title, items }) => (
          <Section
            key={title ?? items[0]?.label}
            className={classes(styles.section)}
            selectionMode={items.some(({ checked }) => checked !== undefined) ? 'single' : 'none'}
            selectedKeys={items.filter(({ checked }) => checked).map((item) => item.label)}
          >
            {title && <Header className={styles.title}>{title}</Header>}
            {items.map(({ label: text, icon: Icon, checked, disabled, run }) => (
              <MenuItem
                key={text}
                id={text}
                textValue={text}
                isDisabled={disabled}
                onAction={() => choose(run)}
                className={classes(styles.item)}
              >
                <span className={styles.icon}>
                  {checked ? <Check size={15} aria-hidden /> : Icon && <Icon size={15} aria-hidden />}
                </span>
                {text}
              </MenuItem>
            ))}
          </Section>
        ))}
      </Menu>
    </Popover>
  );
}
