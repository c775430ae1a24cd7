import { defineRemote } from '@bananas/build/define-remote';
import type * as mounts from './src/mounts';

export default defineRemote<typeof mounts>({
  host: '^1.1.0',
  routes: [
    {
      path: '/account',
      component: 'AccountPage',
      title: 'Your Account',
      description:
        'Your balances, what you will earn, and all that you have claimed, withdrawn, bought and burned.',
    },
  ],
  slots: [],
  actions: [],
  nav: [
    { label: 'Account', to: '/account', order: 90, places: ['header'] },
    {
      label: 'Account',
      to: '/account',
      order: 40,
      places: ['phone'],
      icon: 'M12 3a4.5 4.5 0 0 0 0 9 4.5 4.5 0 0 0 0-9zM4 21c1-4 4-6 8-6s7 2 8 6',
    },
  ],
});
