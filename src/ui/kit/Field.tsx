import type { ComponentProps, ReactNode } from 'react';
import { classes } from './classes.ts';
import styles from './Field.module.css';

export interface Labelled {
  readonly label: ReactNode;
  readonly hint?: ReactNode;
}

/** A label above one input, select or textarea. */
export function Field({ label, hint, children }: Labelled & { readonly children: ReactNode }): ReactNode {
  return (
    <div className={styles.field}>
      <label>
        <span className={styles.label}>{label}</span>
        {children}
      </label>
      {hint && <p className={styles.hint}>{hint}</p>}
    </div>
  );
}

/** A heading over several controls. */
export function Fieldset({
  legend,
  children,
  ...rest
}: ComponentProps<'fieldset'> & { readonly legend: string }): ReactNode {
  return (
    <fieldset {...rest}>
      <legend className={styles.legend}>{legend}</legend>
      {children}
    </fieldset>
  );
}

interface ChoiceProps extends Labelled, Omit<ComponentProps<'input'>, 'type'> {
  readonly type: 'checkbox' | 'radio' | 'switch';
}

/** A checkbox, radio button or switch beside its label. */
export function Choice({ type, label, hint, className, ...rest }: ChoiceProps): ReactNode {
  const input = type === 'switch' ? { type: 'checkbox', role: 'switch', className: styles.switch } : { type };
  return (
    <label className={classes(styles.choice, className)}>
      <input {...input} {...rest} />
      <span>
        <span className={styles.label}>{label}</span> {hint && <span className={styles.hint}>{hint}</span>}
      </span>
    </label>
  );
}
