import { Check, Copy, X } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './copy-button.module.css';
import { useCopy } from './use-copy';

const OUTCOMES = {
  idle: { Icon: Copy, notice: '' },
  copied: { Icon: Check, notice: 'Copied' },
  failed: { Icon: X, notice: 'The browser refused to copy' },
};

/** An icon button. `label` names it in full: `Copy asset id 1099`. */
export function CopyButton({ text, label }: { text: string; label: string }): ReactNode {
  const { outcome, copy } = useCopy(text);
  const { Icon, notice } = OUTCOMES[outcome];
  return (
    <>
      <button
        type="button"
        className={styles.copy}
        data-outcome={outcome}
        aria-label={label}
        title={notice || label}
        onClick={copy}
      >
        <Icon />
      </button>
      <span className="visually-hidden" aria-live="polite">
        {notice}
      </span>
    </>
  );
}
