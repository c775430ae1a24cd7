import { errorCode, errorMessage, errorStatus, hasPassingStatus } from '@bananas/domain/errors';
import { performanceLog } from '@bananas/host';
import { service, type BackendCall } from '@bananas/host/shell';
import { hasStoredSession, loadSupabase } from '../developer/supabase-client';
import { viaFetch, viaSupabase, type FunctionRequest } from './transports';

/** The waits before each plain request that follows a failed `invoke`. */
const FALLBACK_DELAYS_MS = [0, 1200, 2500];

/** A refusal in the server's own words, such as a pause, would only be repeated. */
function isPassing(error: unknown): boolean {
  const status = errorStatus(error);
  if (status === 503) return errorCode(error) === 'http_error';
  return status === undefined || hasPassingStatus(error);
}

async function sendWithFallback(request: FunctionRequest): Promise<unknown> {
  let attempt = viaSupabase(request);
  for (const delay of FALLBACK_DELAYS_MS) {
    attempt = attempt.catch(async (error: unknown) => {
      if (!isPassing(error)) throw error;
      await new Promise((resolve) => setTimeout(resolve, delay));
      request.signal?.throwIfAborted();
      return viaFetch(request);
    });
  }
  return attempt;
}

async function credentials(auth: BackendCall['auth']): Promise<Record<string, string>> {
  if (auth === 'wallet') return { 'x-wallet-token': await service('wallet').token() };
  if (auth !== 'developer' && !hasStoredSession()) return {};
  const { session } = (await (await loadSupabase()).auth.getSession()).data;
  if (!session) return {};
  return {
    Authorization: `Bearer ${session.access_token}`,
    'x-user-email': encodeURI(session.user.email ?? ''),
  };
}

/**
 * A public call is one plain request, so that no first screen waits for supabase-js; its query
 * retries it. Any other is retried here.
 */
async function sendLogged(name: string, call: BackendCall): Promise<unknown> {
  const { auth, body, query, signal } = call;
  const path = query ? `${name}?${new URLSearchParams(query)}` : name;
  const request = { path, body, headers: await credentials(auth), signal };
  signal?.throwIfAborted();

  const started = performance.now();
  const record = (success: boolean, message?: string): void => {
    const asked = body?.action ?? query?.view;
    const action = typeof asked === 'string' ? `${name} ${asked}` : name;
    const duration = performance.now() - started;
    performanceLog.record({ category: 'function', action, duration, success, message });
  };
  try {
    const answer = await (auth ? sendWithFallback(request) : viaFetch(request));
    record(true);
    return answer;
  } catch (error) {
    signal?.throwIfAborted();
    record(false, errorMessage(error));
    throw error;
  }
}

function withRequestId(call: BackendCall): BackendCall {
  if (!call.auth || !call.body) return call;
  const request_id = call.body.request_id ?? crypto.randomUUID();
  return { ...call, body: { ...call.body, request_id } };
}

export async function callBackend(name: string, asked: BackendCall): Promise<unknown> {
  const call = withRequestId(asked);
  try {
    return await sendLogged(name, call);
  } catch (error) {
    if (call.auth !== 'wallet' || errorStatus(error) !== 401) throw error;
    service('wallet').forgetToken();
    // A call with a signal is a query's, and a read in the background must not open the wallet.
    if (call.signal) throw error;
    return sendLogged(name, call);
  }
}
