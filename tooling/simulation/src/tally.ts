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
    deaths: new Tally(),
    refusals: new Tally(),
    outcomes: new Tally(),
  };
}
