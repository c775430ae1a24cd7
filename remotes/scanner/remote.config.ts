import { defineRemote } from '@bananas/build/define-remote';
import type * as mounts from './src/mounts';

export default defineRemote<typeof mounts>({
  host: '^1.0.0',
  routes: [
    {
      path: '/scanner',
      component: 'ScannerPage',
      title: 'Stake Lock Scanner',
      description: 'See whether a Banana NFT is staked, how long it is locked and what it earns.',
    },
  ],
  slots: [],
  actions: [],
});
