import { AsyncLocalStorage } from 'node:async_hooks';
import type { Database } from '@bananas/backend/database/database';

/** One function call or worker round. It is idle while it waits for something that time ends. */
interface Task {
  waits: number;
}

/**
 * A clock that jumps to the next sleeper as soon as nothing is working, so that many calls can
 * wait on slow hosts at once and an hour takes seconds. Computing and the database take no time.
 */
export class VirtualTime {
  private time: number;
  /** Soonest first. */
  private readonly sleepers: { at: number; wake: () => void }[] = [];
  private readonly tasks = new Set<Task>();
  private readonly currentTask = new AsyncLocalStorage<Task>();
  private databaseCalls = 0;
  private isCheckScheduled = false;

  constructor(start = Date.UTC(2030, 0)) {
    this.time = start;
  }

  readonly now = (): number => this.time;

  readonly sleep = (ms: number): Promise<void> =>
    this.waitFor((done) => {
      const at = this.time + Math.ceil(ms);
      const place = this.sleepers.findLastIndex((sleeper) => sleeper.at <= at) + 1;
      return new Promise((resolve) => {
        const wake = (): void => {
          done();
          resolve();
        };
        this.sleepers.splice(place, 0, { at, wake });
      });
    });

  /** Moves the time at once, whatever is working. */
  skip(ms: number): void {
    this.time += ms;
  }

  /** Time stands still while `work` runs, except when it sleeps. It must wait on no other task. */
  run<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.waitFor(async (done) => {
      const task = { waits: 0 };
      this.tasks.add(task);
      try {
        return await this.currentTask.run(task, work);
      } finally {
        this.tasks.delete(task);
        done();
      }
    });
  }

  /** Starts `work` as a task every period, as a scheduler does: a slow one overlaps the next. */
  async repeat(work: () => Promise<unknown>, periodMs: number, forMs: number): Promise<void> {
    const starts = Array.from(
      { length: Math.ceil(forMs / periodMs) },
      (_, n) => (n + 1) * periodMs,
    );
    await Promise.all(starts.map((ms) => this.sleep(ms).then(() => this.run(work))));
  }

  /** The same database, but time stands still while it works. */
  watch(db: Database): Database {
    return {
      ...db,
      query: (text, params) => this.holdStill(db.query(text, params)),
      transaction: (...args) => this.holdStill(db.transaction(...args)),
    };
  }

  private holdStill<Result>(call: Promise<Result>): Promise<Result> {
    this.databaseCalls++;
    return call.finally(() => {
      this.databaseCalls--;
      this.scheduleCheck();
    });
  }

  /** The calling task is idle until `done` is called. */
  private waitFor<Result>(start: (done: () => void) => Promise<Result>): Promise<Result> {
    const task = this.currentTask.getStore() ?? { waits: 0 };
    task.waits++;
    this.scheduleCheck();
    return start(() => {
      task.waits--;
      this.scheduleCheck();
    });
  }

  private scheduleCheck(): void {
    if (this.isCheckScheduled) return;
    this.isCheckScheduled = true;
    setImmediate(() => {
      this.isCheckScheduled = false;
      if (this.databaseCalls > 0 || [...this.tasks].some(({ waits }) => waits === 0)) return;
      const next = this.sleepers.shift();
      if (!next) return;
      this.time = Math.max(this.time, next.at);
      next.wake();
    });
  }
}
