import { guardDoubleTaps } from './guard-double-taps';
import { returnFocusAfterDialogs } from './return-focus';
import { surviveTranslation } from './survive-translation';

/** These work on the whole page, so they hold for every remote, whenever it was built. */
export function startPageGuards(): void {
  surviveTranslation();
  guardDoubleTaps();
  returnFocusAfterDialogs();
}
