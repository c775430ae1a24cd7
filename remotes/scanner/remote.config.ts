import { defineRemote } from '@bananas/build/define-remote';
import type * as mounts from './src/mounts';

export default defineRemote<typeof mounts>({
  host: '^1.1.0',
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
  nav: [
    {
      label: 'Scanner',
      to: '/scanner',
      order: 70,
      places: ['header', 'phone'],
      icon: 'M10 3a7 7 0 0 0 0 14 7 7 0 0 0 0-14zM15 15l6 6',
    },
    { label: 'Stake Lock Scanner', to: '/scanner', order: 70, places: ['footer'] },
  ],
});
