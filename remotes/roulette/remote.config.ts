import { defineRemote } from '@bananas/build/define-remote';
import type * as mounts from './src/mounts';

export default defineRemote<typeof mounts>({
  host: '^1.1.0',
  routes: [
    {
      path: '/roulette',
      component: 'RoulettePage',
      title: 'Russian Roulette',
      description:
        'Let the wheel pick an NFT or some BANANAS from your wallet, then burn it or walk away.',
    },
  ],
  slots: [
    {
      slot: 'home',
      component: 'RouletteSection',
      title: 'Russian Roulette',
      order: 60,
      anchor: 'russian-roulette',
      height: { narrow: 2093, wide: 1357 },
    },
  ],
  actions: ['token::transfer', 'nft::burnasset'],
  nav: [
    {
      label: 'Roulette',
      to: '/roulette',
      order: 60,
      places: ['header', 'phone'],
      icon: 'M12 3a9 9 0 0 0 0 18 9 9 0 0 0 0-18zM12 3v18M4.2 7.5l15.6 9M4.2 16.5l15.6-9',
    },
  ],
});
