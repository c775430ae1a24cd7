import type { ChainInfo } from './chain-info';
import type { HostRotation } from './host-rotation';

/** One HTTP call, for the performance log. */
export interface CallRecord {
  host: string;
  /** The path without its query, such as `/v1/chain/get_info`. */
  action: string;
  latencyMs: number;
  ok: boolean;
  error?: string;
}

/** Interchangeable hosts of one service, tried in order unless there is a `rotation`. */
export interface Connection {
  hosts: readonly string[];
  /** What a visitor knows the service as. With it, errors are sentences that name no host or status. */
  shownAs?: string;
  fetch?: ((url: string, init: RequestInit) => Promise<Response>) | undefined;
  /** For each call. 8 s by default. */
  timeoutMs?: number;
  /** Further rounds once every host has failed. 2 by default. */
  retries?: number;
  rotation?: HostRotation;
  /** With a `rotation`: also retries hosts that answer 429, for about 15 s. */
  waitsOutRateLimits?: boolean | undefined;
  sleep?: (ms: number) => Promise<void>;
  /** With a clock that can be trusted, `getInfo` passes over a node that has fallen behind. */
  now?: () => number;
  signal?: AbortSignal | undefined;
  /** Told the length of each reply's text. */
  onReply?: (length: number) => void;
  /** Told where a node stands, whenever `getInfo` has asked. */
  onInfo?: (info: ChainInfo) => void;
  /** Runs before each request is sent, retries included, and stops it by throwing. */
  beforeRequest?: (() => Promise<void>) | undefined;
  onCall?: ((call: CallRecord) => void) | undefined;
}
