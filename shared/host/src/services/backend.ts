import type { ContractCall, FunctionCall } from './api-types';
import { service } from './installed-services';

type ByName = [name: string, call: FunctionCall<unknown>];
type ByContract = [
  call: ContractCall<unknown, unknown>,
  payload: Record<string, unknown>,
  options?: { signal?: AbortSignal },
];

const isByName = (args: ByName | ByContract): args is ByName => typeof args[0] === 'string';

/**
 * Calls a backend function, retrying where that is safe. A 202 is an answer like any other, with
 * `status: 'pending'`. A refusal is an error with the server's text, `code` and `status`; the
 * code is `unreachable` when no answer came, and `bad_answer` when it did not fit the schema.
 */
export function callFunction<Payload extends Record<string, unknown>, Answer>(
  call: ContractCall<Payload, Answer>,
  payload: NoInfer<Payload>,
  options?: { signal?: AbortSignal },
): Promise<Answer>;
/** The same, for a function that has no contract. */
export function callFunction<Answer>(
  name: string,
  { answer, ...call }: FunctionCall<Answer>,
): Promise<Answer>;
export function callFunction(...args: ByName | ByContract): Promise<unknown> {
  if (isByName(args)) return send(...args);
  const [{ name, auth, answer }, body, options] = args;
  return send(name, { ...options, ...(auth && { auth }), body, answer });
}

async function send(name: string, { answer, ...call }: FunctionCall<unknown>): Promise<unknown> {
  const checked = await answer['~standard'].validate(await service('callFunction')(name, call));
  if (!checked.issues) return checked.value;
  const error = new Error('Unexpected response', { cause: checked.issues });
  throw Object.assign(error, { code: 'bad_answer' });
}
