/** How often each thing happened. */
export class Tally extends Map<string, number> {
  add(name: string, count = 1): void {
    this.set(name, (this.get(name) ?? 0) + count);
  }

  get total(): number {
    return [...this.values()].reduce((sum, count) => sum + count, 0);
  }
}

export interface Tallies {
  /** What collectors and the operator did: each call of a function, each sale and each burn. */
  operations: Tally;
  faults: Tally;
  /** What happens on a good day too: repeated requests, and the hosts' 429s. */
  routine: Tally;
  /** The places at which a process died. */
  deaths: Tally;
  /** By their code. */
  refusals: Tally;
  /** What the checks found and accounted for. */
  outcomes: Tally;
}

export function createTallies(): Tallies {
  return {
    operations: new Tally(),
    faults: new Tally(),
    routine: new Tally(),
    deaths: new Tally(),
    refusals: new Tally(),
    outcomes: new Tally(),
  };
}

/** As plain objects, which JSON can hold. */
export function toCounts(tallies: Tallies): Record<string, Record<string, number>> {
  return Object.fromEntries(
    Object.entries(tallies).map(([kind, tally]) => [kind, Object.fromEntries(tally)]),
  );
}
