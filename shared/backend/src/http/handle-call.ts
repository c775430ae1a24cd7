import type { Call } from '@bananas/domain/wire/call';
import type * as v from 'valibot';
import type { Deps, Handler } from '../deps';
import { requireDeveloper } from '../supabase/require-developer';
import { requireWallet } from '../wallet-auth/wallet-token';
import { answer } from './answer';
import { readBody } from './read-body';

/** Serves a call of a feature's contract: checks its caller, parses its payload and types its answer. */
export function handleCall<Served extends Call>(
  call: Served,
  work: (
    payload: v.InferOutput<Served['payload']>,
    deps: Deps,
    account: Served extends { auth: 'wallet' } ? string : undefined,
  ) => Promise<v.InferInput<Served['answer']>>,
): Handler;
export function handleCall(
  call: Call,
  work: (payload: unknown, deps: Deps, account: string | undefined) => Promise<unknown>,
): Handler {
  const handler: Handler = async (request, deps) => {
    if (call.auth === 'developer') await requireDeveloper(request, deps);
    const account = call.auth === 'wallet' ? await requireWallet(request, deps) : undefined;
    return answer(call.answer, await work(await readBody(request, call.payload), deps, account));
  };
  handler.isTrusted = call.auth === 'developer';
  return handler;
}
