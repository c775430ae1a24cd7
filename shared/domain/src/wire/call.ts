import type * as v from 'valibot';

/** A backend call, as a feature's contract gives it to both the browser and the server. */
export interface Call<
  Payload extends v.GenericSchema = v.GenericSchema,
  Answer extends v.GenericSchema = v.GenericSchema,
> {
  /** The function's name, which is also its file's in `server/functions`. */
  name: string;
  /** Whose proof it needs: the connected wallet's or the developer's. Public when left out. */
  auth?: 'wallet' | 'developer';
  payload: Payload;
  answer: Answer;
}

export function defineCall<const Defined extends Call>(call: Defined): Defined {
  return call;
}
