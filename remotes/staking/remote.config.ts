import { defineRemote } from '@bananas/build/define-remote';
import type * as mounts from './src/mounts';

export default defineRemote<typeof mounts>({
  host: '^1.2.0',
  routes: [
    {
      path: '/stake',
      component: 'StakePage',
      title: 'Staking',
      description: 'Stake Banana Parents and Banana Land, claim your BANANAS and withdraw them.',
    },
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
    {
      slot: 'today',
      component: 'TodayCard',
      title: 'Your rewards',
      order: 10,
      height: { narrow: 240, wide: 270 },
    },
    {
      slot: 'account',
      component: 'BalanceCard',
      title: 'In the game',
      order: 10,
      height: { narrow: 340, wide: 250 },
    },
    {
      slot: 'account',
      component: 'ForecastCard',
      title: 'The coming months',
      order: 20,
      height: { narrow: 440, wide: 460 },
    },
    {
      slot: 'account',
      component: 'EventsCard',
      title: 'Unlocks and halvings',
      order: 30,
      height: { narrow: 500, wide: 460 },
    },
  ],
  actions: [],
  nav: [
    {
      label: 'Stake',
      to: '/stake',
      order: 28,
      places: ['header', 'phone'],
      icon: 'M12 21v-9M12 12c0-4-3-7-8-7 0 5 3 7 8 7zM12 15c0-4 3-6 8-6 0 4-3 6-8 6zM7 21h10',
    },
    { label: 'Land', to: '/stake-banana-land', order: 50, places: ['header'] },
    {
      label: 'Stake Land',
      to: '/stake-banana-land',
      order: 50,
      places: ['strip'],
      text: 'New: Stake Banana Land and earn BANANAS!',
    },
  ],
});
