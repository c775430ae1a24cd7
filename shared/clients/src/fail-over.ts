import { CodedError, errorCode, hasPassingStatus } from '@bananas/domain/errors';
import type { Connection } from './connection';

/** A connection to a single host, without retries. */
export type Pinned = Connection & { hosts: readonly [string] };

const DEFAULT_RETRIES = 2;
const BASE_DELAY_MS = 1000;
const MAX_DELAY_MS = 5000;

export function pin(connection: Connection, host: string): Pinned {
  return { ...connection, hosts: [host], retries: 0 };
}

function isWorthRetrying(error: unknown): boolean {
  return errorCode(error) === 'network_error' || hasPassingStatus(error);
}

function backOff({ sleep }: Connection, round: number): Promise<void> {
  const delay = Math.min(BASE_DELAY_MS * 2 ** round, MAX_DELAY_MS) * (1 + Math.random() / 10);
  return sleep?.(delay) ?? new Promise((resolve) => setTimeout(resolve, delay));
}

/**
 * Runs `read` against one host at a time until it succeeds, so that its calls see one view of the
 * chain. Whatever it throws moves on to the next host; only passing faults earn another round.
 */
export async function withOneHost<T>(
  connection: Connection,
  read: (pinned: Pinned) => Promise<T>,
): Promise<T> {
  let hosts = connection.hosts;
  let failure: unknown = new CodedError('no_hosts', 'No endpoints provided');
  for (let round = 0; ; round++) {
    const again: string[] = [];
    for (const host of hosts) {
      connection.signal?.throwIfAborted();
      try {
        return await read(pin(connection, host));
      } catch (error) {
        failure = error;
        if (isWorthRetrying(error)) again.push(host);
      }
    }
    if (again.length === 0 || round >= (connection.retries ?? DEFAULT_RETRIES)) throw failure;
    hosts = again;
    await backOff(connection, round);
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
