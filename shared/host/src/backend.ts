import { service } from './installed-services';

type Checked<Answer> =
  | { readonly value: Answer; readonly issues?: undefined }
  | { readonly issues: readonly { readonly message: string }[] };

/** Any Standard Schema, as those in `@bananas/domain/wire` are. */
export interface AnswerSchema<Answer> {
  readonly '~standard': {
    readonly validate: (value: unknown) => Checked<Answer> | Promise<Checked<Answer>>;
  };
}

export interface FunctionCall<Answer> {
  /**
   * Makes it a POST; without one it is a GET. With `auth`, a body that has no `request_id` gets
   * one for all of this call's attempts. Send your own to repeat a call that answered `pending`.
   */
  body?: Record<string, unknown>;
  query?: Record<string, string>;
  /** `wallet` opens the wallet when there is no token yet. Public when left out. */
  auth?: 'wallet' | 'developer';
  answer: AnswerSchema<Answer>;
  /** Pass a query's. It marks a background read, for which a refused token is not renewed. */
  signal?: AbortSignal;
}

/**
 * Calls a backend function, retrying where that is safe. A 202 is an answer like any other, with
 * `status: 'pending'`. A refusal is an error with the server's text, `code` and `status`; the
 * code is `unreachable` when no answer came, and `bad_answer` when it did not fit the schema.
 */
export async function callFunction<Answer>(
  name: string,
  { answer, ...call }: FunctionCall<Answer>,
): Promise<Answer> {
  const checked = await answer['~standard'].validate(await service('callFunction')(name, call));
  if (!checked.issues) return checked.value;
  const error = new Error('Unexpected response', { cause: checked.issues });
  throw Object.assign(error, { code: 'bad_answer' });
}
