import { Checkbox } from '@bananas/ui/controls/choice';
import type { ReactNode } from 'react';
import styles from './select-box.module.css';

interface SelectBoxProps {
  nftId: string;
  checked: boolean;
  disabled?: boolean;
  onChange: () => void;
}

export function SelectBox({ nftId, ...input }: SelectBoxProps): ReactNode {
  return (
    <div className={styles.box}>
      <Checkbox label={<span className="visually-hidden">{`Select #${nftId}`}</span>} {...input} />
    </div>
  );
}
