import { defineRemote } from '@bananas/build/define-remote';
import type * as mounts from './src/mounts';

export default defineRemote<typeof mounts>({
  host: '^1.1.0',
  routes: [
    {
      path: '/help',
      component: 'HelpPage',
      title: 'Help',
      description:
        'How rewards halve, what a sale does to a stake, where a withdrawal is, and how to check a draw.',
    },
  ],
  actions: [],
  slots: [
    {
      slot: 'home',
      component: 'Gallery',
      title: 'Gallery',
      order: 10,
      anchor: 'gallery',
      height: { narrow: 1838, wide: 953 },
    },
    {
      slot: 'home',
      component: 'Tokenomics',
      title: 'Tokenomics',
      order: 20,
      anchor: 'tokenomics',
      height: { narrow: 1490, wide: 944 },
    },
    {
      slot: 'home',
      component: 'Roadmap',
      title: 'Roadmap',
      order: 50,
      anchor: 'roadmap',
      height: { narrow: 1630, wide: 911 },
    },
  ],
  nav: [
    { label: 'Gallery', to: '/#gallery', order: 10, places: ['header'] },
    { label: 'Tokenomics', to: '/#tokenomics', order: 20, places: ['header', 'footer'] },
    { label: 'Roadmap', to: '/#roadmap', order: 25, places: ['footer'] },
    {
      label: 'Help',
      to: '/help',
      order: 95,
      icon: 'M12 3a9 9 0 0 0 0 18 9 9 0 0 0 0-18zM9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.4-1.2 1-1.2 1.8M12 17v.01',
    },
  ],
});
