/**
 * A hosted request can count on one second of CPU, and cannot read how much it has used. So a round
 * adds up what its work is known to cost, in milliseconds, as measured under Deno from cold.
 */
const COST_MS = { request: 1.5, megabyte: 10.5, statement: 0.6, row: 0.01, signing: 5 };
/** The first signature sets the curve up. */
const FIRST_SIGNING_MS = 120;

/** Each kind of work stops when the round has spent this much, which leaves room for those after it. */
const LIMIT_MS = { blocks: 160, settling: 185, signing: 210, other: 290 };

/** The CPU that one worker round may use. What it leaves undone waits for the next round. */
export class Budget {
  /** Whether it has turned any work away. */
  hasRunOut = false;
  private spentMs = 0;
  private setUpMs = FIRST_SIGNING_MS;

  /** Outside a round there is no limit: a request's own work is bounded by its size. */
  constructor(private readonly isLimited: boolean) {}

  spend(on: keyof typeof COST_MS, count = 1): void {
    this.spentMs += COST_MS[on] * count;
    if (on === 'signing') this.expectSigning();
  }

  /** Pays for the first signature now, so that other work cannot crowd it out. */
  expectSigning(): void {
    this.spentMs += this.setUpMs;
    this.setUpMs = 0;
  }

  allows(work: keyof typeof LIMIT_MS): boolean {
    const neededMs = this.spentMs + (work === 'signing' ? this.setUpMs : 0);
    const isAllowed = !this.isLimited || neededMs < LIMIT_MS[work];
    this.hasRunOut ||= !isAllowed;
    return isAllowed;
  }
}
