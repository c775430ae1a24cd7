import { type Deps, Refusal, requireSameAccount, runOnce } from '@bananas/backend';
import { describeResults } from '../contract/describe-results';
import type { StakeAnswer, StakeRequest } from '../contract/staking';
import { batchResults, readBatch } from './batch';
import { withinStakingShare } from './confirm-ownership';
import { describeStake } from './describe-stake';
import { findStakeable } from './find-stakeable';
import { openStakes } from './open-stakes';
import { lockPool } from './pool';
import { recheckSellers } from './recheck-sellers';
import { isoTime } from './stake-row';
import type * as v from 'valibot';
import stakingSettings from './settings/staking';

export function stakeNfts(
  payload: v.InferOutput<typeof StakeRequest>,
  deps: Deps,
  account: string,
): Promise<v.InferInput<typeof StakeAnswer>> {
  const { owner } = payload;
  requireSameAccount(account, owner);
  const batch = readBatch('nft_id', payload.nft_id, payload.nft_ids);

  return runOnce(
    deps,
    { account: owner, payload },
    async () => {
      const { stakeable, refusalOf } = await findStakeable(
        withinStakingShare(deps),
        owner,
        batch.ids,
      );
      await recheckSellers(deps, stakeable);

      return async (tx) => {
        const before = await lockPool(tx, deps.clock);
        const wanted = stakeable.map((nft) => ({ ...nft, staked_at: before.now }));
        const { pool, outcomes } = await openStakes(
          tx,
          before,
          stakingSettings(deps.settings).REWARD_POOL,
          wanted,
        );
        const results = batchResults(batch, (id) => {
          const outcome = outcomes.get(id) ?? refusalOf(id);
          return outcome instanceof Refusal ? outcome : { stake: describeStake(outcome, 0n, pool) };
        });
        return { results, now: isoTime(pool.now) };
      };
    },
    ({ results }) => describeResults('stake', results),
  );
}
