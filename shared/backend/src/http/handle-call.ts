import type { Call } from '@bananas/domain/wire/call';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import type { Deps } from '../deps/deps';
import { Refusal } from '../errors/refusal';
import { parseInput } from '../input/parse-input';
import { requireDeveloper } from '../supabase/require-developer';
import { requireWallet } from '../wallet-auth/wallet-token';
import { readInput } from './read-input';

export interface Handler {
  (request: Request, deps: Deps): Promise<Response>;
  /** What it serves. A handler without one gets every request to its function. */
  call?: Call;
  /** Replaces the usual limit on a request's body. */
  maxBodyBytes?: number | undefined;
}

interface Options<Answer> extends Pick<Handler, 'maxBodyBytes'> {
  /** By default 202 for an answer whose `status` is `pending`, and otherwise 200. */
  status?: (answer: Answer) => number;
}

const Pending = v.object({ status: v.literal('pending') });

/** Secrets are compared by digest, so that the time taken tells nothing about them. */
function digest(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

function requireWorker({ headers }: Request, { settings }: Deps): void {
  const offered = headers.get('authorization') ?? '';
  if (digest(offered) === digest(`Bearer ${settings.WORKER_SECRET}`)) return;
  throw new Refusal(401, 'worker_secret', 'The bearer token is not the worker’s secret.');
}

/** Serves a call of a contract: checks its caller, parses its payload and types its answer. */
export function handleCall<Served extends Call>(
  call: Served,
  work: (
    payload: v.InferOutput<Served['payload']>,
    deps: Deps,
    account: Served extends { auth: 'wallet' } ? string : undefined,
  ) => Promise<v.InferInput<Served['answer']>>,
  options?: Options<v.InferInput<Served['answer']>>,
): Handler;
export function handleCall(
  call: Call,
  work: (payload: unknown, deps: Deps, account: string | undefined) => Promise<unknown>,
  { maxBodyBytes, status = (answer) => (v.is(Pending, answer) ? 202 : 200) }: Options<unknown> = {},
): Handler {
  async function handler(request: Request, deps: Deps): Promise<Response> {
    if (call.auth === 'developer') await requireDeveloper(request, deps);
    if (call.auth === 'worker') requireWorker(request, deps);
    const account = call.auth === 'wallet' ? await requireWallet(request, deps) : undefined;
    // The schedule's call has no body.
    const input = call.auth === 'worker' ? {} : await readInput(request);
    const answer = await work(parseInput(call.payload, input), deps, account);
    return Response.json(answer, { status: status(answer) });
  }
  return Object.assign(handler, { call, maxBodyBytes });
}
