import { formatCount } from '@bananas/domain/format-count';
import { Button } from '@bananas/ui/button';
import { Notice } from '@bananas/ui/notice';
import { Progress } from '@bananas/ui/progress';
import type { ReactNode } from 'react';
import styles from './batch-status.module.css';
import type { BatchState } from './use-moves';

const WORDS = {
  stake: { doing: 'Staking', done: 'staked' },
  claim: { doing: 'Claiming', done: 'claimed' },
  unstake: { doing: 'Unstaking', done: 'unstaked' },
};

interface BatchStatusProps extends BatchState {
  onDismiss: () => void;
}

export function BatchStatus(props: BatchStatusProps): ReactNode {
  const { action, sent, total, setbacks, onDismiss } = props;
  const { doing, done } = WORDS[action];
  if (!setbacks) {
    const detail = `${formatCount(sent)} / ${formatCount(total)}`;
    return (
      <div className={styles.running} data-surface="light">
        <Progress label={`${doing}…`} value={sent} max={total} detail={detail} />
      </div>
    );
  }
  if (setbacks.length === 0) return null;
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
      {setbacks.map(({ reason, count }) => (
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
