import type { Deps } from '../deps';

/** A file in `server/checks`. The worker runs it, and the file's name is its public name. */
export interface Check {
  /** What it watches, as a heading: "Treasury". */
  title: string;
  /** What the operator should do when it fails. */
  remedy: string;
  /** How long a problem must last before it counts. By default it counts at once. */
  patienceSeconds?: number;
  /** For what the operator should hear of, although nothing is broken. */
  isAdvice?: boolean;
  /** Says what is wrong in a sentence with no secret in it, or gives undefined. */
  run(deps: Deps): Promise<string | undefined>;
}

export function defineCheck(check: Check): Check {
  return check;
}
