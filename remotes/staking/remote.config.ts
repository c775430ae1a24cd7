import { defineRemote } from '@bananas/build/define-remote';
import type * as mounts from './src/mounts';

export default defineRemote<typeof mounts>({
  host: '^1.0.0',
  routes: [
    {
      path: '/stake-banana-land',
      component: 'LandPage',
      title: 'Stake Banana Land',
      description:
        'Stake Banana Land NFTs to earn BANANAS every day. See what each rarity pays and how rewards halve.',
    },
  ],
  slots: [
    {
      slot: 'home',
      component: 'StakingPanel',
      title: 'Staking',
      order: 40,
      anchor: 'staking',
      height: { narrow: 608, wide: 564 },
    },
  ],
  actions: [],
});
