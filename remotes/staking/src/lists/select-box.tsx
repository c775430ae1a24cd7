import { Checkbox } from '@bananas/ui/controls/choice';
import type { ReactNode } from 'react';
import styles from './select-box.module.css';

interface SelectBoxProps {
  /** What it selects, such as `#1099511627776`. */
  name: string;
  checked: boolean;
  disabled?: boolean;
  onChange: () => void;
}

export function SelectBox({ name, ...input }: SelectBoxProps): ReactNode {
  return (
    <div className={styles.box}>
      <Checkbox label={<span className="visually-hidden">{`Select ${name}`}</span>} {...input} />
    </div>
  );
}
