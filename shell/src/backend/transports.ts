import { CodedError } from '@bananas/domain/errors';
import { describeOutage } from '@bananas/domain/text/describe-outage';
import { getConfig } from '@bananas/host';
import * as v from 'valibot';
import { loadSupabase } from '../developer/supabase-client';

export interface FunctionRequest {
  /** The function's name, with its query if it has one. */
  path: string;
  body: Record<string, unknown> | undefined;
  headers: Record<string, string>;
  signal: AbortSignal | undefined;
}

/** One attempt: resolves to the answer's JSON, or rejects with a `CodedError`. */
export type Transport = (request: FunctionRequest) => Promise<unknown>;

/** A withdrawal or a mint waits for the chain before it answers. */
const TIMEOUT_MS = 30_000;

const Refusal = v.object({ error: v.string(), code: v.string() });

/** In the address, not in a header, since a beacon can set none. */
function inRegion(path: string): string {
  const { region } = getConfig().backend;
  return region ? `${path}${path.includes('?') ? '&' : '?'}forceFunctionRegion=${region}` : path;
}

export function functionUrl(path: string): string {
  return `${getConfig().backend.url}/functions/v1/${inRegion(path)}`;
}

function unreachable(cause: unknown): CodedError {
  const message = 'Failed to send a request to the server. Check your connection and try again.';
  return new CodedError('unreachable', message, { cause });
}

async function refusal(response: Response): Promise<CodedError> {
  const { status } = response;
  const body: unknown = await response.json().catch(() => undefined);
  return v.is(Refusal, body)
    ? new CodedError(body.code, body.error, { status })
    : new CodedError('http_error', describeOutage('The game’s server', status), { status });
}

/** `AbortSignal.any` is too new for many phones. */
function withDeadline(signal: AbortSignal | undefined): AbortSignal {
  const either = new AbortController();
  for (const source of [signal, AbortSignal.timeout(TIMEOUT_MS)]) {
    source?.addEventListener('abort', () => either.abort());
  }
  return either.signal;
}

export const viaFetch: Transport = async ({ path, body, headers, signal }) => {
  const failed = (cause: unknown): never => {
    throw unreachable(cause);
  };
  const { publicKey } = getConfig().backend;
  const response = await fetch(functionUrl(path), {
    method: body ? 'POST' : 'GET',
    body: JSON.stringify(body),
    headers: {
      // As supabase-js does: a publishable key counts as `apikey`, and a legacy one as the bearer.
      apikey: publicKey,
      Authorization: `Bearer ${publicKey}`,
      'content-type': 'application/json',
      ...headers,
    },
    signal: withDeadline(signal),
  }).catch(failed);
  if (!response.ok) throw await refusal(response);
  return response.json().catch(failed);
};

export const viaSupabase: Transport = async ({ path, body, headers, signal }) => {
  const { functions } = await loadSupabase().catch((cause: unknown) => {
    throw unreachable(cause);
  });
  const { data, error, response } = await functions.invoke<unknown>(inRegion(path), {
    method: body ? 'POST' : 'GET',
    body,
    headers,
    signal: withDeadline(signal),
  });
  if (!error) return data;
  throw response && !response.ok ? await refusal(response) : unreachable(error);
};
