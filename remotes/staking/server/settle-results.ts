import { Refusal } from '@bananas/backend';
import { sumUnits } from '@bananas/domain/money/amount';
import { formatDuration } from '@bananas/domain/text/format-time';
import { amountFields } from '@bananas/domain/wire/amount-twins';
import { WHY_IT_WAITS } from '../contract/describe-results';
import type { SettleAnswer, SettleRequest } from '../contract/staking';
import { LOCK_SECONDS } from '../contract/staking-rules';
import { type Batch, batchResults } from './batch';
import { isoTime, type StakeRow } from './stake-row';
import type { Valuation } from './value-stakes';
import type * as v from 'valibot';

export type SettlePayload = v.InferOutput<typeof SettleRequest>;
export type SettleResult = v.InferInput<typeof SettleAnswer>;

/** A claim or an unstake, at the time at which it takes effect. */
export interface Settling {
  action: SettlePayload['action'];
  now: number;
  /** The stakes whose NFT the chain showed in the wallet at `now` or later. Absent before it is asked. */
  held?: ReadonlySet<number>;
}

export function whyNot(stake: StakeRow, { action, now, held }: Settling): Refusal | undefined {
  if (stake.ended_at !== null) {
    const cause = stake.end_reason === 'moved' ? 'the NFT left the wallet' : 'it was unstaked';
    return new Refusal(409, 'stake_ended', `The stake of NFT #${stake.nft_id} is over: ${cause}.`);
  }
  const unlock = stake.staked_at + LOCK_SECONDS;
  if (action === 'unstake' && now < unlock && !stake.doubted) {
    const left = formatDuration(unlock - now);
    return new Refusal(409, 'locked', `NFT #${stake.nft_id} is locked for another ${left}.`);
  }
  if (!stake.doubted && held?.has(stake.id) !== false) return undefined;
  const message = `NFT #${stake.nft_id} was not found in your wallet. ${WHY_IT_WAITS}`;
  return new Refusal(409, 'ownership_unconfirmed', message);
}

export function settleResults(
  batch: Batch,
  stakes: readonly StakeRow[],
  credited: readonly Valuation[],
  settling: Settling,
): SettleResult {
  const byId = new Map(stakes.map((stake) => [String(stake.id), stake]));
  const credits = new Map(credited.map(({ stake, due }) => [stake, due]));
  const results = batchResults(batch, (id) => {
    const stake = byId.get(id);
    if (!stake) return new Refusal(404, 'stake_not_found', `There is no stake #${id}.`);
    return whyNot(stake, settling) ?? amountFields('credited', credits.get(stake) ?? 0n);
  });
  const total = sumUnits(credits.values());
  return { results, ...amountFields('credited', total), now: isoTime(settling.now) };
}
