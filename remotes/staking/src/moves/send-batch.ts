import { SettleAnswer, StakeAnswer } from '@bananas/domain/wire/staking';
import { callFunction } from '@bananas/host';
import { toActiveStake, toSeconds, type ActiveStake } from '../stakes/active-stake';
import type { Move, MoveAction } from './move';

export interface Refusal {
  code: string;
  error: string;
}

export interface BatchResult {
  confirmed: Move;
  credited: bigint;
  refusals: Refusal[];
}

async function sendStakes(owner: string, batch: readonly ActiveStake[]): Promise<BatchResult> {
  const { results, now } = await callFunction('staking', {
    body: { action: 'stake', owner, nft_ids: batch.map(({ nftId }) => nftId) },
    auth: 'wallet',
    answer: StakeAnswer,
  });
  const at = toSeconds(now);
  const stakes = results.flatMap((result) => (result.ok ? [toActiveStake(result.stake, at)] : []));
  return {
    confirmed: { action: 'stake', stakes, at },
    credited: 0n,
    refusals: results.filter((result) => !result.ok),
  };
}

export async function sendBatch(
  owner: string,
  action: MoveAction,
  batch: readonly ActiveStake[],
): Promise<BatchResult> {
  if (action === 'stake') return sendStakes(owner, batch);
  const { results, credited_units, now } = await callFunction('staking', {
    body: { action, owner, stake_ids: batch.map(({ id }) => id) },
    auth: 'wallet',
    answer: SettleAnswer,
  });
  // A claim below the minimum is no error, but leaves the stake as it was.
  const settled = new Set<string | undefined>(
    results
      .filter((result) => result.ok && (action === 'unstake' || result.credited_units > 0n))
      .map(({ id }) => id),
  );
  return {
    confirmed: { action, stakes: batch.filter(({ id }) => settled.has(id)), at: toSeconds(now) },
    credited: credited_units,
    refusals: results.filter((result) => !result.ok),
  };
}
