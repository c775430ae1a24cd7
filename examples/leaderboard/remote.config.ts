import { defineRemote } from 'bananas/build';
import type * as mounts from './src/mounts';

export default defineRemote<typeof mounts>({
  host: '^1.1.0',
  routes: [
    { path: '/leaderboard', component: 'LeaderboardPage', title: 'Leaderboard' },
    { path: '/leaderboard/:account', component: 'CollectorPage', title: 'Collector' },
  ],
  slots: [],
  nav: [{ label: 'Leaderboard', to: '/leaderboard', order: 70 }],
  actions: [],
});
