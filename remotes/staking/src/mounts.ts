export { LandPage } from './land/land-page';
export { StakingPanel } from './panel/staking-panel';
