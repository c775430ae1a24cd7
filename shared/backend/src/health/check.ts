import type { Deps } from '../deps/deps';

/** For a sentence that can name several things at once. The webhook hears when they change. */
export interface Problem {
  sentence: string;
  /** A name for each, which stays the same for as long as it lasts. */
  causes: readonly string[];
}

/** A file in `server/checks`. The file's name is its public name. */
export interface Check {
  /** What it watches, as a heading: "Treasury". */
  title: string;
  /** What the operator should do when it fails. */
  remedy: string;
  /** How long a problem must last before it counts. By default it counts at once. */
  patienceSeconds?: number;
  /** For what the operator should hear of, although nothing is broken. */
  isAdvice?: boolean;
  /**
   * Says what is wrong in a sentence with no secret in it, or gives undefined. A plain sentence is
   * one cause, whatever numbers it holds.
   */
  run(deps: Deps): Promise<string | Problem | undefined>;
}

export function defineCheck(check: Check): Check {
  return check;
}
