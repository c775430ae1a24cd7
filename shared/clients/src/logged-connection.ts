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

const SHOWN_AS = { index: 'The NFT index', chain: 'The WAX network' };

/** A page's connection: its calls go to the performance log, and its errors are fit to show. */
export function loggedConnection(
  category: 'index' | 'chain',
  hosts: readonly string[],
  log: Log,
): Connection {
  return {
    hosts,
    shownAs: SHOWN_AS[category],
    onCall: ({ action, latencyMs, ok, error }) =>
      log.record({ category, action, duration: latencyMs, success: ok, message: error }),
  };
}
