import type * as v from 'valibot';

/** A backend call, as a contract gives it to both the browser and the server. */
export interface Call<
  Payload extends v.GenericSchema = v.GenericSchema,
  Answer extends v.GenericSchema = v.GenericSchema,
> {
  /** The function's name, which is also its file's in `server/functions`. A path may follow it. */
  name: string;
  /** Whose proof it needs: the connected wallet's, the developer's or the worker's. Public when left out. */
  auth?: 'wallet' | 'developer' | 'worker';
  /** With `GET` the payload is the address's query. `POST` when left out. */
  method?: 'GET';
  /** Where one function serves several calls: the values of the payload's `action` that mean this one. */
  actions?: readonly string[];
  payload: Payload;
  answer: Answer;
}

export function defineCall<const Defined extends Call>(call: Defined): Defined {
  return call;
}
