import {
  CodedError,
  errorCode,
  errorMessage,
  errorStatus,
  hasTransientStatus,
} from '@bananas/domain/errors';
import { performanceLog } from '@bananas/host';
import { service, type BackendCall, walletStore } from '@bananas/host/shell';
import { v7 as uuidV7 } from 'uuid';
import { firstInput, hasHadInput } from '../browser/first-input';
import { forgetSession } from '../developer/forget-session';
import { currentSession, renewSignIn } from '../developer/session';
import { hasStoredSession, loadSupabase } from '../developer/supabase-client';
import { viaFetch, viaSupabase, type FunctionRequest } from './transports';

/** The waits before each plain request that follows a failed `invoke`. */
const FALLBACK_DELAYS_MS = [0, 1200, 2500];

/** A refusal in the server's own words, such as a pause, would only be repeated. */
function isTransient(error: unknown): boolean {
  const status = errorStatus(error);
  if (status === 503) return ['http_error', 'database_busy'].includes(errorCode(error) ?? '');
  return status === undefined || hasTransientStatus(error);
}

/** Only the refusal of a first try proves that the server has not run the call. */
function markFirstTry(error: Error): never {
  throw Object.assign(error, { isFirstTry: true });
}

function markRetried(error: Error): never {
  throw Object.assign(error, { wasRetried: true });
}

/** Whether a call has had its retries here, so that its query must not add its own. */
export function wasRetried(error: Error): boolean {
  return 'wasRetried' in error;
}

/** So that a collector's first write seldom waits for it. */
export function loadSupabaseOnFirstInput(): void {
  firstInput
    .then(() => (walletStore.getState().hasToken ? loadSupabase() : undefined))
    .catch(() => {});
}

async function sendWithFallback(request: FunctionRequest): Promise<unknown> {
  // What a page reads as it opens must not wait for supabase-js, nor share the line with it.
  let attempt = (hasHadInput() ? viaSupabase : viaFetch)(request).catch(markFirstTry);
  for (const delay of FALLBACK_DELAYS_MS) {
    attempt = attempt.catch(async (error: unknown) => {
      if (!isTransient(error)) throw error;
      await new Promise((resolve) => setTimeout(resolve, delay));
      request.signal?.throwIfAborted();
      return viaFetch(request).catch(markRetried);
    });
  }
  return attempt;
}

async function credentials({ auth, signal }: BackendCall): Promise<Record<string, string>> {
  if (auth === 'wallet' && signal && service('wallet').hasLapsed?.()) {
    // As the server would answer, so that the token is dropped and no wallet opens unasked.
    const message = 'Your sign-in has run out. Verify your wallet again.';
    markFirstTry(new CodedError('token_expired', message, { status: 401 }));
  }
  if (auth === 'wallet') return { 'x-wallet-token': await service('wallet').token() };
  if (auth !== 'developer' && !hasStoredSession()) return {};
  // A collector's call does not need the developer's session, and must not fail with it.
  const session = await (auth === 'developer'
    ? currentSession()
    : currentSession().catch(() => null));
  if (!session) return {};
  return {
    Authorization: `Bearer ${session.access_token}`,
    'x-user-email': encodeURI(session.user.email ?? ''),
  };
}

/**
 * A public call is one plain request, so that no first screen waits for supabase-js; its query
 * retries it. A collector's call and an operator's read are retried here.
 */
async function sendLogged(name: string, call: BackendCall): Promise<unknown> {
  const { auth, body, query, signal } = call;
  const path = query ? `${name}?${new URLSearchParams(query)}` : name;
  const request = { path, body, headers: await credentials(call), signal };
  signal?.throwIfAborted();

  const started = performance.now();
  const record = (success: boolean, message?: string): void => {
    const asked = body?.action ?? query?.view;
    const action = typeof asked === 'string' ? `${name} ${asked}` : name;
    const duration = performance.now() - started;
    performanceLog.record({ category: 'function', action, duration, success, message });
  };
  try {
    // An operator's write goes out once, and one who is offline must hear so at once.
    const isRepeated = auth === 'wallet' || (auth === 'developer' && !body && navigator.onLine);
    const answer = await (isRepeated ? sendWithFallback(request) : viaFetch(request));
    record(true);
    return answer;
  } catch (error) {
    signal?.throwIfAborted();
    const isBare = errorCode(error) === 'http_error';
    record(false, isBare ? `HTTP ${errorStatus(error)}` : errorMessage(error));
    throw error;
  }
}

function withRequestId(call: BackendCall): BackendCall {
  if (!call.auth || !call.body) return call;
  // A version 7 UUID tells its time, so the server can forget it and still refuse a late repeat.
  const request_id = call.body.request_id ?? uuidV7();
  return { ...call, body: { ...call.body, request_id } };
}

/** What a collector began must neither go on nor be reported under the next account. */
function requireStillHere({ auth }: BackendCall, account: string | null): void {
  if (auth !== 'wallet' || account === walletStore.getState().account) return;
  throw new CodedError('cancelled', 'The account has changed.');
}

export async function callBackend(name: string, asked: BackendCall): Promise<unknown> {
  const call = withRequestId(asked);
  const { account } = walletStore.getState();
  try {
    const answer = await sendLogged(name, call);
    // The activity list keeps the answer for the account that left.
    if (!call.signal) requireStillHere(call, account);
    return answer;
  } catch (error) {
    requireStillHere(call, account);
    if (call.auth === 'developer' && errorStatus(error) === 401) {
      if (await renewSignIn()) return sendLogged(name, call);
      await forgetSession();
    }
    if (call.auth !== 'wallet' || errorStatus(error) !== 401) throw error;
    service('wallet').forgetToken();
    // A read in the background must not open the wallet, and the activity list does so by itself.
    if (call.signal) throw error;
    return sendLogged(name, call);
  }
}
