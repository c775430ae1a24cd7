import { defineRemote } from '@bananas/build/define-remote';
import type * as mounts from './src/mounts';

export default defineRemote<typeof mounts>({
  host: '^1.1.0',
  routes: [
    {
      path: '/dev',
      component: 'DevPage',
      title: 'Dev Panel',
      description: "The operator's view of the game. It needs the developer's login.",
    },
  ],
  slots: [],
  actions: [],
});
