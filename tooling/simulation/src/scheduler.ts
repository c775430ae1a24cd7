import assert from 'node:assert/strict';
import type { Random } from './random';
import type { Tallies } from './tally';

/** One request or worker round. */
interface Process {
  startedAt: number;
  onDeath: () => void;
  /** Hands control back to whoever started or resumed it. */
  leave: { resolve: () => void; reject: (error: unknown) => void };
}

interface Paused {
  process: Process;
  place: string;
  resume: () => void;
}

const PAUSE_CHANCE = 0.04;
const DEATH_CHANCE = 0.001;
/** Each place is likely to kill the first process that gets there, so that rare ones are covered. */
const FIRST_DEATH_CHANCE = 0.3;
/** A hosted function is ended after this long. */
export const MAX_PROCESS_MS = 150_000;

/**
 * Lets one process run at a time. At any step it may be paused while others run and time passes,
 * or die. All of that is drawn from the seed, so every interleaving can be repeated.
 */
export class Scheduler {
  /** While this is off, processes run from start to end. */
  isHostile = false;
  private readonly paused: Paused[] = [];
  private readonly fatalPlaces = new Set<string>();
  private running: Process | undefined;
  private fault: Error | undefined;

  constructor(
    private readonly random: Random,
    private readonly tallies: Tallies,
    private readonly now: () => number,
  ) {}

  get pausedCount(): number {
    return this.paused.length;
  }

  /** Resolves when the work ends, pauses or dies. */
  start(work: () => Promise<unknown>, onDeath: () => void = () => {}): Promise<void> {
    return new Promise((resolve, reject) => {
      const process = { startedAt: this.now(), onDeath, leave: { resolve, reject } };
      this.running = process;
      work().then(
        () => {
          const branch = this.paused.find((each) => each.process === process);
          if (!branch) return process.leave.resolve();
          // Resuming it would wait for ever, as it has nothing left to end.
          this.fault = new Error(
            `A process ended while a branch of it was paused: ${branch.place}`,
          );
        },
        (error: unknown) => process.leave.reject(error),
      );
    });
  }

  async resumeOne(): Promise<void> {
    if (this.fault) throw this.fault;
    const [next] = this.paused.splice(this.random.between(0, this.paused.length - 1), 1);
    if (!next) return;
    if (this.now() - next.process.startedAt > MAX_PROCESS_MS) {
      this.tallies.faults.add('process timed out');
      return next.process.onDeath();
    }
    return new Promise((resolve, reject) => {
      next.process.leave = { resolve, reject };
      this.running = next.process;
      next.resume();
    });
  }

  /** The running process calls this before anything that others could see. */
  async step(place: string): Promise<void> {
    const process = this.running;
    const isPaused = this.paused.some((each) => each.process === process);
    assert.ok(!isPaused, `A process does two things at once, which cannot be scheduled: ${place}`);
    if (this.isFatal(place)) return this.die();
    if (!process || !this.isHostile || !this.random.chance(PAUSE_CHANCE)) return;
    return new Promise((resume) => {
      this.paused.push({ process, place, resume });
      process.leave.resolve();
    });
  }

  isFatal(place: string): boolean {
    const chance = this.fatalPlaces.has(place) ? DEATH_CHANCE : FIRST_DEATH_CHANCE;
    if (!this.isHostile || !this.random.chance(chance)) return false;
    this.fatalPlaces.add(place);
    this.tallies.deaths.add(place);
    return true;
  }

  /** Never returns, so no `catch` or `finally` of the process runs. */
  die(): Promise<never> {
    this.tallies.faults.add('process died');
    this.running?.onDeath();
    this.running?.leave.resolve();
    return new Promise(() => {});
  }
}
