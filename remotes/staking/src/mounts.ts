export { BalanceCard, EventsCard, ForecastCard, TodayCard } from './account/slot-cards';
export { LandPage } from './land/land-page';
export { StakePage, StakingPanel } from './panel/staking-panel';
