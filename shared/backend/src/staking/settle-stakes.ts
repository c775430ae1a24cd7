import { sumUnits } from '@bananas/domain/amount';
import { LOCK_SECONDS, MIN_CLAIM } from '@bananas/domain/staking-rules';
import { amountFields } from '@bananas/domain/wire/amount-twins';
import { SettleAnswer, type SettleRequest } from '@bananas/domain/wire/staking';
import type * as v from 'valibot';
import { requireRunning } from '../controls/controls';
import type { Queryable } from '../database/database';
import type { Deps } from '../deps';
import { answer } from '../http/answer';
import { Refusal } from '../http/refusal';
import { runOnce } from '../requests/run-once';
import { requireSameAccount } from '../wallet-auth/wallet-token';
import { batchResults, readBatch } from './batch';
import { creditStakes } from './credit-stakes';
import { requireFollowerCurrent } from './follower-lag';
import { lockPool } from './pool';
import { isoTime, type StakeRow } from './stake-row';
import { valueStakes } from './value-stakes';

type Payload = v.InferOutput<typeof SettleRequest>;

function findStakes(tx: Queryable, ids: readonly string[]): Promise<StakeRow[]> {
  const possible = ids.filter((id) => Number.isSafeInteger(Number(id)));
  return tx.query('select * from game.stakes where id = any($1::bigint[])', [possible]);
}

function whyNot(action: Payload['action'], stake: StakeRow, now: number): Refusal | undefined {
  if (stake.ended_at !== null) {
    const cause = stake.end_reason === 'moved' ? 'the NFT left the wallet' : 'it was unstaked';
    return new Refusal(409, 'stake_ended', `The stake of NFT #${stake.nft_id} is over: ${cause}.`);
  }
  const unlock = stake.staked_at + LOCK_SECONDS;
  if (action === 'claim' || now >= unlock) return undefined;
  return new Refusal(409, 'locked', `NFT #${stake.nft_id} is locked until ${isoTime(unlock)}.`);
}

/** Claims or unstakes. An unstake credits everything; a claim nothing below the minimum. */
export async function settleStakes(
  deps: Deps,
  account: string,
  payload: Payload,
): Promise<Response> {
  const { action } = payload;
  const batch = readBatch('stake_id', payload.stake_id, payload.stake_ids);

  const result = await runOnce(deps, { account, payload }, async () => {
    await requireRunning(deps.db, 'staking');
    await requireFollowerCurrent(deps);

    return async (tx) => {
      const pool = await lockPool(tx, deps.clock);
      const stakes = await findStakes(tx, batch.ids);
      for (const { owner } of stakes) requireSameAccount(account, owner);

      const ready = stakes.filter((stake) => !whyNot(action, stake, pool.now));
      const credited = (await valueStakes(tx, ready, () => pool.now)).filter(
        ({ due }) => action === 'unstake' || due >= MIN_CLAIM,
      );
      await creditStakes(tx, pool, credited, action);

      const byId = new Map(stakes.map((stake) => [String(stake.id), stake]));
      const credits = new Map(credited.map(({ stake, due }) => [stake, due]));
      const results = batchResults(batch, (id) => {
        const stake = byId.get(id);
        if (!stake) return new Refusal(404, 'stake_not_found', `There is no stake #${id}.`);
        return (
          whyNot(action, stake, pool.now) ?? amountFields('credited', credits.get(stake) ?? 0n)
        );
      });
      const total = sumUnits(credits.values());
      return { results, ...amountFields('credited', total), now: isoTime(pool.now) };
    };
  });
  return answer(SettleAnswer, result);
}
