import type { Deps } from '@bananas/backend';
import type { AgesAnswer } from '../contract/staking';
import { ageAt } from '../contract/staking-rules';
import { lastStakes } from './open-stakes';
import { readPool } from './pool';
import type * as v from 'valibot';

/** The time that each NFT has spent staked under any owner, from which its next stake goes on. */
export async function readAges(
  { db, clock }: Deps,
  nftIds: readonly string[],
): Promise<v.InferInput<typeof AgesAnswer>> {
  const { now } = await readPool(db, clock);
  const stakes = await lastStakes(db, [...new Set(nftIds)]);
  return {
    ages: stakes.map((stake) => {
      const is_active = stake.ended_at === null;
      const staked_seconds = ageAt(stake, is_active ? now : stake.settled_at);
      return { nft_id: stake.nft_id, staked_seconds, is_active };
    }),
  };
}
