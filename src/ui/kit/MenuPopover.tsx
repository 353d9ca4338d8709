import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Header, Menu, MenuItem, MenuSection as Section } from 'react-aria-components';
import { classes } from './classes.ts';
import type { MenuSection } from './menuItems.ts';
import styles from './Popover.module.css';
import { type Anchor, Popover, returnToTrigger } from './Popover.tsx';

interface MenuPopoverProps extends Anchor {
  readonly label: string;
  readonly sections: readonly MenuSection[];
}

export default function MenuPopover({ label, sections, ...anchor }: MenuPopoverProps): ReactNode {
  function choose(run: () => void): void {
    returnToTrigger(anchor);
    run();
  }
  return (
    <Popover label={label} {...anchor}>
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
