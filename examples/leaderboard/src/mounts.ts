export { CollectorPage } from './collector-page';
export { LeaderboardPage } from './leaderboard-page';
