import type { Deps } from '../deps';

/** A part of every worker round. Rounds may overlap, and each starts with empty memory. */
export interface Step {
  /** Lower runs first. */
  order: number;
  run(deps: Deps): Promise<void>;
}

export function defineStep(step: Step): Step {
  return step;
}
