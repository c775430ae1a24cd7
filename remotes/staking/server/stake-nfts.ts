import { StakeAnswer, type StakeRequest } from '../contract/staking';
import type * as v from 'valibot';
import { requireRunning } from '@bananas/backend/controls/controls';
import type { Deps } from '@bananas/backend/deps';
import { answer } from '@bananas/backend/http/answer';
import { Refusal } from '@bananas/backend/http/refusal';
import { runOnce } from '@bananas/backend/requests/run-once';
import { describeResults } from '../contract/describe-results';
import { batchResults, readBatch } from './batch';
import { withinStakingShare } from './confirm-ownership';
import { describeStake } from './describe-stake';
import { findStakeable } from './find-stakeable';
import { openStakes } from './open-stakes';
import { lockPool } from './pool';
import { recheckSellers } from './recheck-sellers';
import { isoTime } from './stake-row';
import stakingSettings from './settings/staking';

export async function stakeNfts(
  deps: Deps,
  payload: v.InferOutput<typeof StakeRequest>,
): Promise<Response> {
  const { owner } = payload;
  const batch = readBatch('nft_id', payload.nft_id, payload.nft_ids);

  const result = await runOnce(
    deps,
    { account: owner, payload },
    async () => {
      await requireRunning(deps.db, 'staking');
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
  return answer(StakeAnswer, result);
}
