import { type Deps, queryOne, Refusal } from '@bananas/backend';
import { type FollowedTransfers, lagOf, MAX_LAG_BLOCKS } from '../contract/follower-lag';

/** A rest adds about 140 blocks to the lag, so from here even three cannot make claims wait. */
const RESTING_LAG_BLOCKS = 120;

export async function hasTransfersToRead({ db }: Deps): Promise<boolean> {
  const { behind } = await queryOne<FollowedTransfers>(db, 'select * from game.followed_transfers');
  return behind > RESTING_LAG_BLOCKS;
}

export async function isFollowerBehind({ db, clock }: Deps): Promise<boolean> {
  const followed = await queryOne<FollowedTransfers>(db, 'select * from game.followed_transfers');
  return lagOf(followed, clock.real()) > MAX_LAG_BLOCKS;
}

/** Only the worker sees an NFT go away and back. This bounds what it may have to take back. */
export async function requireFollowerCurrent(deps: Deps): Promise<void> {
  if (!(await isFollowerBehind(deps))) return;
  throw new Refusal(
    503,
    'index_behind',
    'We are catching up with the chain. Your rewards are safe: try again in a few minutes.',
  );
}
