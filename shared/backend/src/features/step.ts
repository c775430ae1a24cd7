import type { Deps } from '../deps/deps';

/** Background work. Rounds may overlap, and each starts with empty memory. */
export interface Step {
  /** Among a feature's steps, lower runs first. By default they run in the order of their names. */
  order?: number;
  run(deps: Deps): Promise<void>;
  /**
   * Asked after `run`. While it is true the feature's steps run every 20 s, and not only every
   * `FEATURE_ROUND_SECONDS`. Each round is billed, so it must be false in an idle game.
   */
  hasWork?(deps: Deps): Promise<boolean>;
}

export function defineStep(step: Step): Step {
  return step;
}
