import { defineRemote } from '@bananas/build/define-remote';
import type * as mounts from './src/mounts';

export default defineRemote<typeof mounts>({
  host: '^1.2.0',
  routes: [
    {
      path: '/breed',
      component: 'BreedPage',
      title: 'Breeding',
      description: 'Pick two Banana Parents and breed a new one, with odds that you can verify.',
    },
  ],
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
    {
      slot: 'today',
      component: 'TodayCard',
      title: 'Breeding',
      order: 20,
      height: { narrow: 160, wide: 190 },
    },
  ],
  actions: ['token::transfer'],
  nav: [
    {
      label: 'Breed',
      to: '/breed',
      order: 30,
      places: ['header', 'phone'],
      icon: 'M12 20 4.5 12.5a4.6 4.6 0 0 1 7.5-5.3 4.6 4.6 0 0 1 7.5 5.3z',
    },
    { label: 'Breed', to: '/#breed', order: 30, places: ['footer'] },
  ],
});
