import { defineRemote } from '@bananas/build/define-remote';
import type * as mounts from './src/mounts';

export default defineRemote<typeof mounts>({
  host: '^1.1.0',
  routes: [],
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
  ],
});
