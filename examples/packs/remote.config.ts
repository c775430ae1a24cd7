import { defineRemote } from 'bananas/build';
import type * as mounts from './src/mounts';

export default defineRemote<typeof mounts>({
  host: '^1.1.0',
  platform: '^2.0.0',
  routes: [{ path: '/packs', component: 'PacksPage', title: 'Packs' }],
  slots: [],
  nav: [{ label: 'Packs', to: '/packs', order: 70 }],
  actions: ['nft::burnasset'],
});
