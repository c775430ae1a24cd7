import { requireRunning } from '@bananas/backend/controls/controls';
import type { Queryable } from '@bananas/backend/database/database';
import type { Deps } from '@bananas/backend/deps';
import { runOnce } from '@bananas/backend/requests/run-once';
import { requireSameAccount } from '@bananas/backend/wallet-auth/wallet-token';
import { describeResults } from '../contract/describe-results';
import { readBatch } from './batch';
import { findHeld } from './confirm-ownership';
import { creditStakes } from './credit-stakes';
import { readFollower, requireFollowerCurrent } from './follower-lag';
import { lockPool, readPool } from './pool';
import { type SettlePayload, type SettleResult, settleResults, whyNot } from './settle-results';
import { possibleIds, type StakeRow } from './stake-row';
import { valueStakes } from './value-stakes';

function findStakes(db: Queryable, ids: readonly string[]): Promise<StakeRow[]> {
  return db.query('select * from game.stakes where id = any($1::bigint[])', [possibleIds(ids)]);
}

/** Ends stakes and credits all that they have earned, however little. */
export function unstakeNfts(
  deps: Deps,
  account: string,
  payload: SettlePayload,
): Promise<SettleResult> {
  const { db, clock } = deps;
  const batch = readBatch('stake_id', payload.stake_id, payload.stake_ids);

  return runOnce(
    deps,
    { account, payload },
    async () => {
      await requireRunning(db, 'staking');
      requireFollowerCurrent(await readFollower(db), clock);
      // It pays up to a time before the chain is read, so a sale during the call is not paid past.
      const { now } = await readPool(db, clock);
      const asked = await findStakes(db, batch.ids);
      for (const { owner } of asked) requireSameAccount(account, owner);
      const open = asked.filter((stake) => !whyNot(stake, { action: 'unstake', now }));
      const held = await findHeld(deps, account, open);

      return async (tx) => {
        const pool = await lockPool(tx, clock);
        const stakes = await findStakes(tx, batch.ids);
        for (const { owner } of stakes) requireSameAccount(account, owner);

        const settling = { action: 'unstake', now, held } as const;
        const ready = stakes.filter((stake) => !whyNot(stake, settling));
        const credited = await valueStakes(tx, ready, () => now);
        await creditStakes(tx, pool, credited, 'unstake');
        return settleResults(batch, stakes, credited, settling);
      };
    },
    ({ results }) => describeResults('unstake', results),
  );
}
