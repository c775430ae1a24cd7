import { defineCheck } from '@bananas/backend/health/check';
import { followerLag, MAX_LAG_BLOCKS } from '../follower-lag';

export default defineCheck({
  title: 'NFT transfers',
  remedy: 'Add a working host to INDEX_HOSTS or CHAIN_HOSTS. The dev panel shows which one lags.',
  async run({ db, clock }) {
    if ((await followerLag(db, clock)) <= MAX_LAG_BLOCKS) return undefined;
    return `The follower of NFT transfers is over ${MAX_LAG_BLOCKS} blocks behind, so claims and unstakes are waiting.`;
  },
});
