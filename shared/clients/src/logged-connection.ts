import type { Connection } from './connection';

interface Log {
  record: (entry: {
    category: string;
    action: string;
    duration: number;
    success: boolean;
    message?: string;
  }) => void;
}

/** A connection whose calls go to a page's performance log. */
export function loggedConnection(
  category: 'index' | 'chain',
  hosts: readonly string[],
  log: Log,
): Connection {
  return {
    hosts,
    onCall: ({ action, latencyMs, ok, error }) =>
      log.record({ category, action, duration: latencyMs, success: ok, message: error }),
  };
}
