import { defineCheck } from '@bananas/backend';
import { MAX_LAG_BLOCKS } from '../../contract/follower-lag';
import { isFollowerBehind } from '../follower-lag';

export default defineCheck({
  title: 'NFT transfers',
  remedy: 'Add a working host to INDEX_HOSTS or CHAIN_HOSTS. The dev panel shows which one lags.',
  async run(deps) {
    if (!(await isFollowerBehind(deps))) return undefined;
    return `The follower of NFT transfers is over ${MAX_LAG_BLOCKS} blocks behind, so claims and unstakes are waiting.`;
  },
});
