import { defineRemote } from '@bananas/build/define-remote';
import type * as mounts from './src/mounts';

export default defineRemote<typeof mounts>({
  host: '^1.1.0',
  routes: [{ path: '/dev', component: 'DevPage', title: 'Dev Panel' }],
  slots: [],
  actions: [],
});
