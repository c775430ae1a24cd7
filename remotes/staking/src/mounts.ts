import { lazy } from 'react';

export { LandPage } from './land/land-page';
export { StakePage, StakingPanel } from './panel/staking-panel';

const cards = (): Promise<typeof import('./account/cards')> => import('./account/cards');
export const BalanceCard = lazy(async () => ({ default: (await cards()).BalanceCard }));
export const ForecastCard = lazy(async () => ({ default: (await cards()).ForecastCard }));
export const EventsCard = lazy(async () => ({ default: (await cards()).EventsCard }));
export const TodayCard = lazy(async () => ({
  default: (await import('./account/today-card')).TodayCard,
}));
