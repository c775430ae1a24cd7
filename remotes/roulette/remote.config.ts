import { defineRemote } from '@bananas/build/define-remote';
import type * as mounts from './src/mounts';

export default defineRemote<typeof mounts>({
  host: '^1.0.0',
  routes: [],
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
});
