import { formatCount } from '@bananas/domain/text/format-count';
import { useActivity } from '@bananas/host';
import { Button } from '@bananas/ui/controls/button';
import { Notice } from '@bananas/ui/feedback/notice';
import { Progress } from '@bananas/ui/feedback/progress';
import { type ReactNode, useMemo } from 'react';
import type { ActiveStake } from '../stakes/active-stake';
import styles from './batch-status.module.css';
import type { Failure, Outcome } from './run-action';
import type { BatchState } from './use-actions';

const WORDS = {
  stake: { doing: 'Staking', done: 'staked' },
  claim: { doing: 'Claiming', done: 'claimed' },
  unstake: { doing: 'Unstaking', done: 'unstaked' },
};
const LOST = 'Their call did not reach the server. Nothing was lost.';
const NOT_KNOWN = 'Not known yet. Their call got no answer, and we keep asking.';

interface BatchStatusProps extends BatchState {
  /** As they are now. What has been put right since is not reported any more. */
  stakes: readonly ActiveStake[];
  onDismiss: () => void;
}

function Shortcomings(props: BatchStatusProps & { outcome: Outcome }): ReactNode {
  const { type, total, stakes, outcome, onDismiss } = props;
  const { failures, doubt } = outcome;
  const fate = useActivity().find(({ id }) => id === doubt?.activityId)?.state;
  const left = useMemo((): Failure[] => {
    const reason = fate === 'failed' ? LOST : NOT_KNOWN;
    const all = doubt && fate !== 'done' ? [{ ...doubt, reason }, ...failures] : failures;
    if (type === 'claim' || all.length === 0) return all;
    const staked = new Set(stakes.filter(({ id }) => id).map(({ nftId }) => nftId));
    const isLeft = (id: string): boolean => staked.has(id) === (type === 'unstake');
    return all
      .map((each) => ({ ...each, nftIds: each.nftIds.filter(isLeft) }))
      .filter(({ nftIds }) => nftIds.length > 0);
  }, [type, stakes, failures, doubt, fate]);
  if (left.length === 0) return null;

  const count = left.reduce((sum, { nftIds }) => sum + nftIds.length, 0);
  const share = `${formatCount(count)} of ${formatCount(total)}`;
  const isKnown = left.every(({ reason }) => reason !== NOT_KNOWN);
  return (
    <Notice
      tone="warning"
      title={`${isKnown ? 'Not everything was' : 'Not everything is known to be'} ${WORDS[type].done}`}
      action={
        <Button variant="secondary" size="small" onClick={onDismiss}>
          Dismiss
        </Button>
      }
    >
      {left.length > 1 && isKnown && <p>{`${share} are not ${WORDS[type].done}.`}</p>}
      {left.map(({ reason, nftIds }) => (
        <p key={reason}>
          <strong>
            {formatCount(nftIds.length)} of {formatCount(total)}:
          </strong>{' '}
          {reason}
        </p>
      ))}
    </Notice>
  );
}

export function BatchStatus(props: BatchStatusProps): ReactNode {
  const { type, sent, total, outcome } = props;
  if (outcome) return <Shortcomings {...props} outcome={outcome} />;
  const detail = `${formatCount(sent)} / ${formatCount(total)}`;
  return (
    <div className={styles.running} data-surface="light">
      <Progress label={`${WORDS[type].doing}…`} value={sent} max={total} detail={detail} />
    </div>
  );
}
