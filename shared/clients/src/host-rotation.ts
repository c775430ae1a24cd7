import { RateLimited } from './rate-limited';

const FIRST_PAUSE_MS = 500;
/** A host that has failed is asked last for this long. */
const DISTRUST_MS = 30_000;
const CURRENT_FOR_MS = 10_000;

interface HostState {
  failedAt: number;
  currentAt: number;
  pausedUntil: number;
  /** Since its last answer. */
  pauses: number;
}

/**
 * Spreads one function call's requests over the hosts, and keeps what the call learns of them.
 * Calls share no memory, so each begins at a random host and pauses for a slightly different time.
 */
export class HostRotation {
  private readonly states = new Map<string, HostState>();
  private turn: number | undefined;

  constructor(
    private readonly now: () => number,
    /** From 0 up to 1. */
    private readonly random: () => number,
  ) {}

  /** In the order to try them for the next request. */
  order(hosts: readonly string[]): readonly string[] {
    if (hosts.length < 2) return hosts;
    const hasFailed = (host: string): boolean =>
      this.now() - this.stateOf(host).failedAt < DISTRUST_MS;
    const sound = hosts.filter((host) => !hasFailed(host));
    this.turn = this.turn === undefined ? Math.floor(this.random() * sound.length) : this.turn + 1;
    const first = this.turn % (sound.length || 1);
    return [...sound.slice(first), ...sound.slice(0, first), ...hosts.filter(hasFailed)];
  }

  /** Sends a request, unless the host is pausing after a 429: then it fails as that one did. */
  async attempt<T>(host: string, send: () => Promise<T>): Promise<T> {
    const state = this.stateOf(host);
    const paused = (): RateLimited => new RateLimited('HTTP 429', state.pausedUntil - this.now());
    if (state.pausedUntil > this.now()) throw paused();
    try {
      const answer = await send();
      state.pauses = 0;
      return answer;
    } catch (error) {
      if (error instanceof RateLimited) {
        this.pause(state, error.waitMs);
        throw paused();
      }
      Object.assign(state, { failedAt: this.now(), currentAt: -Infinity });
      throw error;
    }
  }

  markCurrent(host: string): void {
    this.stateOf(host).currentAt = this.now();
  }

  /** Whether it has just shown that it keeps up with the chain. */
  isCurrent(host: string): boolean {
    return this.now() - this.stateOf(host).currentAt < CURRENT_FOR_MS;
  }

  private pause(state: HostState, askedMs: number): void {
    // Requests that were refused together count as one.
    const doubled = state.pausedUntil > this.now() ? 0 : FIRST_PAUSE_MS * 2 ** state.pauses++;
    const pauseMs = Math.max(Math.round(doubled * (0.75 + this.random() / 2)), askedMs);
    state.pausedUntil = Math.max(state.pausedUntil, this.now() + pauseMs);
  }

  private stateOf(host: string): HostState {
    const fresh = { failedAt: -Infinity, currentAt: -Infinity, pausedUntil: 0, pauses: 0 };
    const state = this.states.get(host) ?? fresh;
    this.states.set(host, state);
    return state;
  }
}
