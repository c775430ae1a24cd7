import { classNames } from '../class-names';
import styles from './button-class.module.css';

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
