import type { Deps } from '../deps/deps';

/** Background work. Rounds may overlap, and each starts with empty memory. */
export interface Step {
  /** Among a feature's steps, lower runs first. By default they run in the order of their names. */
  order?: number;
  run(deps: Deps): Promise<void>;
}

export function defineStep(step: Step): Step {
  return step;
}
