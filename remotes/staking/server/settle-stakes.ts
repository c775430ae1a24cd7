import { type Deps, type Queryable, requireSameAccount, runOnce } from '@bananas/backend';
import { describeResults } from '../contract/describe-results';
import { MIN_CLAIM } from '../contract/staking-rules';
import { readBatch } from './batch';
import { findHeld } from './confirm-ownership';
import { claimStakes, closeStakes } from './credit-stakes';
import { requireFollowerCurrent } from './follower-lag';
import { lockOwner, lockPool, readPool } from './pool';
import { type SettlePayload, type SettleResult, settleResults, whyNot } from './settle-results';
import { possibleIds, type StakeRow } from './stake-row';
import { loadRateSum, valueStakes } from './value-stakes';

async function findOwnStakes(
  db: Queryable,
  account: string,
  ids: readonly string[],
): Promise<StakeRow[]> {
  const stakes = await db.query<StakeRow>(
    'select * from game.stakes where id = any($1::bigint[])',
    [possibleIds(ids)],
  );
  for (const { owner } of stakes) requireSameAccount(account, owner);
  return stakes;
}

/** A claim credits each stake that has earned the minimum. An unstake ends them, and credits however little. */
export function settleStakes(
  payload: SettlePayload,
  deps: Deps,
  account: string,
): Promise<SettleResult> {
  const { db, clock } = deps;
  const { action } = payload;
  requireSameAccount(account, payload.owner);
  const batch = readBatch('stake_id', payload.stake_id, payload.stake_ids);
  return runOnce(
    deps,
    { account, payload },
    async () => {
      await requireFollowerCurrent(deps);
      // It pays up to a time before the chain is read, so a sale during the call is not paid past.
      const { now, parent_power } = await readPool(db, clock);
      const asked = await findOwnStakes(db, account, batch.ids);
      const open = asked.filter((stake) => !whyNot(stake, { action, now }));
      const settling = { action, now, held: await findHeld(deps, account, open) };

      return async (tx) => {
        const pool =
          action === 'unstake' ? await lockPool(tx, clock) : await lockOwner(tx, account);
        const stakes = await findOwnStakes(tx, account, batch.ids);
        const ready = stakes.filter((stake) => !whyNot(stake, settling));
        const valuations = await valueStakes(tx, ready, () => now);
        const credited = valuations.filter(({ due }) => pool || due >= MIN_CLAIM);
        if (pool) await closeStakes(tx, deps, pool, credited, 'unstake');
        else if (credited.length > 0) {
          const rateSum = (await loadRateSum(tx, [now]))(now);
          await claimStakes(tx, deps, { now, parent_power, rateSum }, credited);
        }
        return settleResults(batch, stakes, credited, settling);
      };
    },
    ({ results }) => describeResults(action, results),
  );
}
