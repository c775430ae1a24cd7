import type { ComponentProps, ReactNode } from 'react';
import { classNames } from '../class-names';
import { Spinner } from '../feedback/spinner';
import { buttonClass, type ButtonLook } from '../theme/button-class';

export { buttonClass, type ButtonLook };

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
