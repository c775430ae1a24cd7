import { defineRemote } from '@bananas/build/define-remote';
import type * as mounts from './src/mounts';

export default defineRemote<typeof mounts>({
  host: '^1.0.0',
  routes: [],
  slots: [
    {
      slot: 'home',
      component: 'BreedSection',
      title: 'Breeding',
      order: 30,
      anchor: 'breed',
      height: { narrow: 1634, wide: 1252 },
    },
    {
      slot: 'hero.actions',
      component: 'HeroBuyPass',
      title: 'Buy Breed Pass',
      order: 10,
      height: { narrow: 52, wide: 52 },
    },
  ],
  actions: ['token::transfer'],
});
