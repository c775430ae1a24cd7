import { Check, Copy, X } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import styles from './copy-button.module.css';

const NOTICE_MS = 2_000;
const OUTCOMES = {
  idle: { Icon: Copy, notice: '' },
  copied: { Icon: Check, notice: 'Copied' },
  failed: { Icon: X, notice: 'The browser refused to copy' },
};

/** An icon button. `label` names it in full: `Copy asset id 1099`. */
export function CopyButton({ text, label }: { text: string; label: string }): ReactNode {
  const [outcome, setOutcome] = useState<keyof typeof OUTCOMES>('idle');
  const { Icon, notice } = OUTCOMES[outcome];

  useEffect(() => {
    if (outcome === 'idle') return undefined;
    const timer = setTimeout(() => setOutcome('idle'), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('copied');
    } catch {
      setOutcome('failed');
    }
  }

  return (
    <>
      <button
        type="button"
        className={styles.copy}
        data-outcome={outcome}
        aria-label={label}
        title={notice || label}
        onClick={() => void copy()}
      >
        <Icon />
      </button>
      <span className="visually-hidden" aria-live="polite">
        {notice}
      </span>
    </>
  );
}
