/** One HTTP call, for the performance log. */
export interface CallRecord {
  host: string;
  /** The path without its query, such as `/v1/chain/get_info`. */
  action: string;
  latencyMs: number;
  ok: boolean;
  error?: string;
}

/** Interchangeable hosts of one service, tried in order. */
export interface Connection {
  hosts: readonly string[];
  fetch?: ((url: string, init: RequestInit) => Promise<Response>) | undefined;
  /** For each call. 8 s by default. */
  timeoutMs?: number;
  /** Further rounds once every host has failed. 2 by default. */
  retries?: number;
  sleep?: (ms: number) => Promise<void>;
  /** With a clock that can be trusted, `getInfo` passes over a node that has fallen behind. */
  now?: () => number;
  signal?: AbortSignal | undefined;
  onCall?: ((call: CallRecord) => void) | undefined;
}
