import { guardDoubleTaps } from './guard-double-taps';
import { surviveTranslation } from './survive-translation';

/** These work on the whole page, so they hold for every remote, whenever it was built. */
export function startPageGuards(): void {
  surviveTranslation();
  guardDoubleTaps();
}
