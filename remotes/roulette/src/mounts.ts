export { RoulettePage, RouletteSection } from './roulette-section';
