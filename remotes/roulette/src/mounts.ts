export { RouletteSection } from './roulette-section';
