export { BreedPage, BreedSection } from './breed-section';
export { HeroBuyPass } from './pass/hero-buy-pass';
export { TodayCard } from './today-card';
