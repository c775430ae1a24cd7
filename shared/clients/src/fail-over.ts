import { CodedError, errorCode, hasTransientStatus } from '@bananas/domain/errors';
import type { Connection } from './connection';
import { RateLimited } from './rate-limited';

/** A connection to a single host, without retries. */
export type Pinned = Connection & { hosts: readonly [string] };

const DEFAULT_RETRIES = 2;
const BASE_DELAY_MS = 1000;
const MAX_DELAY_MS = 5000;
/** Nobody waits for a host that wants a longer pause. */
const MAX_PAUSE_MS = 10_000;
const MAX_RATE_LIMIT_ROUNDS = 8;

export function pin(connection: Connection, host: string): Pinned {
  return { ...connection, hosts: [host], retries: 0, waitsOutRateLimits: false };
}

/** How long until a host that failed so may be asked again, or undefined if it should not be. */
function retryDelay(connection: Connection, error: unknown, round: number): number | undefined {
  const pauseMs = error instanceof RateLimited ? error.waitMs : undefined;
  if (pauseMs !== undefined) {
    if (pauseMs > MAX_PAUSE_MS) return undefined;
    if (connection.waitsOutRateLimits && round < MAX_RATE_LIMIT_ROUNDS) return pauseMs;
  }
  const isTransient = errorCode(error) === 'network_error' || hasTransientStatus(error);
  if (!isTransient || round >= (connection.retries ?? DEFAULT_RETRIES)) return undefined;
  const backOffMs = Math.min(BASE_DELAY_MS * 2 ** round, MAX_DELAY_MS) * (1 + Math.random() / 10);
  return Math.max(backOffMs, pauseMs ?? 0);
}

export function orderHosts({ hosts, rotation }: Connection): readonly string[] {
  return rotation?.order(hosts) ?? hosts;
}

/**
 * Runs `read` against one host at a time until it succeeds, so that its calls see one view of the
 * chain. Whatever it throws moves on to the next host; only transient faults earn another round.
 */
export async function withOneHost<T>(
  connection: Connection,
  read: (pinned: Pinned) => Promise<T>,
  hosts = orderHosts(connection),
): Promise<T> {
  let failure: unknown = new CodedError('no_hosts', 'No endpoints provided');
  for (let round = 0; ; round++) {
    const delays = new Map<string, number>();
    for (const host of hosts) {
      connection.signal?.throwIfAborted();
      try {
        return await read(pin(connection, host));
      } catch (error) {
        failure = error;
        const delay = retryDelay(connection, error, round);
        if (delay !== undefined) delays.set(host, delay);
      }
    }
    if (delays.size === 0) throw failure;
    hosts = [...delays.keys()];
    // A rotation keeps each host's own pause, so the next round can begin when the first one ends.
    const delay = (connection.rotation ? Math.min : Math.max)(...delays.values());
    await (connection.sleep?.(delay) ?? new Promise((resolve) => setTimeout(resolve, delay)));
  }
}

/** Asks every host at once and takes the first success. */
export async function raceHosts<T>(
  connection: Connection,
  read: (pinned: Pinned) => Promise<T>,
): Promise<T> {
  if (connection.hosts.length === 0) {
    throw new CodedError('no_hosts', 'No endpoints provided for racing');
  }
  try {
    return await Promise.any(connection.hosts.map((host) => read(pin(connection, host))));
  } catch (cause) {
    throw new CodedError('all_hosts_failed', 'All endpoints failed', { cause });
  }
}
