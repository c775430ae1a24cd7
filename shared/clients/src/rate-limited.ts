import { CodedError } from '@bananas/domain/errors';

/** A host's 429. To callers it is an `http_error` like any other. */
export class RateLimited extends CodedError {
  /** How long to leave the host alone: 0 if it did not say. */
  readonly waitMs: number;

  constructor(message: string, waitMs: number) {
    super('http_error', message, { status: 429 });
    this.waitMs = waitMs;
  }
}

/** `Retry-After` is a number of seconds or a date. */
export function retryAfterMs(headers: Headers, now: number): number {
  const text = headers.get('retry-after') ?? '';
  return Math.max((/^[\d.]+$/.test(text) ? Number(text) * 1000 : Date.parse(text) - now) || 0, 0);
}
