// One chunk for the three, which are always shown together.
export { BalanceCard } from './balance-card';
export { EventsCard } from './events-card';
export { ForecastCard } from './forecast-card';
