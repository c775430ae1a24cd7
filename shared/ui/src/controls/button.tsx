import type { ComponentProps, ReactNode } from 'react';
import styles from './button.module.css';
import { classNames } from '../class-names';
import { Spinner } from '../feedback/spinner';

export interface ButtonLook {
  variant?: 'primary' | 'secondary' | 'leaf' | 'danger' | 'ghost' | undefined;
  size?: 'small' | 'medium' | 'large' | undefined;
  /** Fills the width of its container. */
  wide?: boolean | undefined;
}

/** Dresses a link as a button. */
export function buttonClass({
  variant = 'primary',
  size = 'medium',
  wide,
}: ButtonLook = {}): string {
  return classNames(styles.button, styles[variant], styles[size], wide && styles.wide);
}

interface ButtonProps extends ButtonLook, ComponentProps<'button'> {
  /** Disables the button and shows a spinner. */
  busy?: boolean;
}

export function Button({
  variant,
  size,
  wide,
  busy = false,
  disabled,
  className,
  children,
  ...rest
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={classNames(buttonClass({ variant, size, wide }), className)}
      disabled={busy || disabled}
      {...rest}
    >
      {busy && <Spinner />}
      {children}
    </button>
  );
}
