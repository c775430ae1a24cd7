import { describeIssue } from '@bananas/domain/text/describe-issue';
import { describeOutage } from '@bananas/domain/text/describe-outage';
import { CodedError, errorMessage } from '@bananas/domain/errors';
import * as v from 'valibot';
import type { Connection } from './connection';
import { withOneHost, type Pinned } from './fail-over';
import { RateLimited, retryAfterMs } from './rate-limited';

const DEFAULT_TIMEOUT_MS = 8000;

/** Failures that have no status, and read as one that has. */
const STATUS_LIKE: Record<string, number> = { timeout: 504, bad_reply: 502 };

export type Query = Record<string, string | number | boolean | undefined>;

export interface Call<T> {
  path: string;
  query?: Query;
  /** Sent as JSON in a POST. */
  body?: object;
  answer: v.GenericSchema<unknown, T>;
  /** Error replies that are answers too, such as "no such account", and so end the search. */
  errorAnswer?: v.GenericSchema<unknown, T>;
}

function toUrl(host: string, { path, query = {} }: Call<unknown>): string {
  const pairs = Object.entries(query).flatMap(([key, value]) =>
    value === undefined ? [] : [[key, String(value)]],
  );
  return host + path + (pairs.length > 0 ? `?${new URLSearchParams(pairs)}` : '');
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

async function exchange(pinned: Pinned, call: Call<unknown>): Promise<[Response, unknown]> {
  const { fetch: send = fetch, timeoutMs = DEFAULT_TIMEOUT_MS, hosts, signal } = pinned;
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  const timer = setTimeout(abort, timeoutMs);
  signal?.addEventListener('abort', abort);
  try {
    const response = await send(toUrl(hosts[0], call), {
      signal: controller.signal,
      // A content type on a GET would only cost the browser a preflight.
      ...(call.body && {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(call.body),
      }),
    });
    const text = await response.text();
    pinned.onReply?.(text.length);
    return [response, parseJson(text)];
  } catch (cause) {
    signal?.throwIfAborted();
    throw controller.signal.aborted
      ? new CodedError('timeout', `${hosts[0]} did not answer in time`, { cause })
      : new CodedError('network_error', `Could not reach ${hosts[0]}`, { cause });
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
  }
}

function readReply<T>(
  { now = Date.now }: Pinned,
  call: Call<T>,
  response: Response,
  json: unknown,
): T {
  const { ok, status, statusText, headers } = response;
  if (!ok) {
    const message = statusText ? `HTTP ${status}: ${statusText}` : `HTTP ${status}`;
    if (status === 429) throw new RateLimited(message, retryAfterMs(headers, now()));
    const known = call.errorAnswer && v.safeParse(call.errorAnswer, json);
    if (known?.success) return known.output;
    throw new CodedError('http_error', message, { status, cause: json });
  }
  const parsed = v.safeParse(call.answer, json, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const problem = describeIssue(parsed.issues[0], 'its JSON');
  throw new CodedError('bad_reply', `Unexpected reply to ${call.path}: ${problem}`);
}

async function requestOnce<T>(pinned: Pinned, call: Call<T>): Promise<T> {
  if (pinned.beforeRequest) await pinned.beforeRequest();
  const started = performance.now();
  const record = (outcome: { ok: boolean; error?: string }): void => {
    const latencyMs = performance.now() - started;
    pinned.onCall?.({ host: pinned.hosts[0], action: call.path, latencyMs, ...outcome });
  };
  try {
    const answer = readReply(pinned, call, ...(await exchange(pinned, call)));
    record({ ok: true });
    return answer;
  } catch (error) {
    if (pinned.signal?.aborted) throw error;
    record({ ok: false, error: errorMessage(error) });
    if (pinned.shownAs && error instanceof CodedError) {
      error.message = describeOutage(pinned.shownAs, error.status ?? STATUS_LIKE[error.code]);
    }
    throw error;
  }
}

/** Fails with the code `network_error`, `timeout`, `http_error` (with a status) or `bad_reply`. */
export function request<T>(connection: Connection, call: Call<T>): Promise<T> {
  return withOneHost(connection, (pinned) => {
    const send = (): Promise<T> => requestOnce(pinned, call);
    return pinned.rotation?.attempt(pinned.hosts[0], send) ?? send();
  });
}
