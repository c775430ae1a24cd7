import { formatCount } from '@bananas/domain/text/format-count';
import { CopyButton } from '@bananas/ui/controls/copy-button';
import { Notice } from '@bananas/ui/feedback/notice';
import type { ReactNode } from 'react';
import styles from './left-out.module.css';

const NAMED_AT_ONCE = 20;

interface LeftOutProps {
  title: string;
  values: readonly string[];
  /** What to do about them. */
  children: ReactNode;
}

/** Names what was given and has no row. */
export function LeftOut({ title, values, children }: LeftOutProps): ReactNode {
  if (values.length === 0) return null;
  const rest = values.slice(NAMED_AT_ONCE);
  return (
    <Notice
      tone="warning"
      title={`${title} (${formatCount(values.length)})`}
      action={<CopyButton text={values.join('\n')} label={`Copy the list: ${title}`} />}
    >
      <p>{children}</p>
      <p className={styles.values}>{values.slice(0, NAMED_AT_ONCE).join(', ')}</p>
      {rest.length > 0 && (
        <details>
          <summary>and {formatCount(rest.length)} more</summary>
          <p className={styles.values}>{rest.join(', ')}</p>
        </details>
      )}
    </Notice>
  );
}
