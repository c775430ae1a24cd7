import { formatCount } from '@bananas/domain/text/format-count';
import { Button } from '@bananas/ui/controls/button';
import { Notice } from '@bananas/ui/feedback/notice';
import { Progress } from '@bananas/ui/feedback/progress';
import type { ReactNode } from 'react';
import styles from './batch-status.module.css';
import type { BatchState } from './use-actions';

const WORDS = {
  stake: { doing: 'Staking', done: 'staked' },
  claim: { doing: 'Claiming', done: 'claimed' },
  unstake: { doing: 'Unstaking', done: 'unstaked' },
};

interface BatchStatusProps extends BatchState {
  onDismiss: () => void;
}

export function BatchStatus(props: BatchStatusProps): ReactNode {
  const { type, sent, total, failures, onDismiss } = props;
  const { doing, done } = WORDS[type];
  if (!failures) {
    const detail = `${formatCount(sent)} / ${formatCount(total)}`;
    return (
      <div className={styles.running} data-surface="light">
        <Progress label={`${doing}…`} value={sent} max={total} detail={detail} />
      </div>
    );
  }
  if (failures.length === 0) return null;
  return (
    <Notice
      tone="warning"
      title={`Not everything was ${done}`}
      action={
        <Button variant="secondary" size="small" onClick={onDismiss}>
          Dismiss
        </Button>
      }
    >
      {failures.map(({ reason, count }) => (
        <p key={reason}>
          <strong>
            {formatCount(count)} of {formatCount(total)}:
          </strong>{' '}
          {reason}
        </p>
      ))}
    </Notice>
  );
}
