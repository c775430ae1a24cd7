import { errorCode, errorMessage, errorStatus } from '@bananas/domain/errors';
import type { AdminRequest } from '../../contract/admin';
import { type AnswerSchema, callFunction, toast } from '@bananas/host';
import { useMutation, type UseMutationResult, useQueryClient } from '@tanstack/react-query';
import { useRef } from 'react';
import type * as v from 'valibot';
import { readAdmin } from './views';

export interface Outcome {
  kind: 'success' | 'info' | 'error';
  message: string;
}

interface Action<Answer> {
  body: v.InferInput<typeof AdminRequest> & { based_on: number };
  /** It takes back a press that has no answer, so it must hold even if that one lands first. */
  takesBack?: boolean;
  /** The toast once it has gone through, or how to read that from the answer. */
  done: string | ((changed: Answer) => Outcome);
}

/** Only a refusal proves that nothing changed: a request may arrive although its answer does not. */
export function isInDoubt(error: Error | null): boolean {
  return errorCode(error) !== undefined && (errorStatus(error) ?? 500) >= 500;
}

/** Each action answers with the view that it changed. */
export function useAction<Answer extends { version: number }>(
  view: string,
  answer: AnswerSchema<Answer>,
): UseMutationResult<Answer, Error, Action<Answer>> {
  const queries = useQueryClient();
  const queryKey = [view];
  // A press that a later one has replaced must not have the last word on screen.
  const latest = useRef<Action<Answer>>(undefined);
  const send = (body: Action<Answer>['body']): Promise<Answer> =>
    callFunction('admin', { body, answer, auth: 'developer' });
  return useMutation({
    mutationFn(action) {
      latest.current = action;
      return send(action.body).catch(async (error: unknown) => {
        if (!action.takesBack || errorCode(error) !== 'state_changed') throw error;
        const { version } = await readAdmin({ view }, answer);
        if (latest.current !== action) throw error;
        return send({ ...action.body, based_on: version });
      });
    },
    async onSuccess(changed, action) {
      // A refresh that started before the action would bring the old state back.
      await queries.cancelQueries({ queryKey });
      queries.setQueryData<Answer>(queryKey, (shown) =>
        shown && shown.version > changed.version ? shown : changed,
      );
      if (latest.current !== action) return;
      const { done } = action;
      const { kind, message }: Outcome =
        typeof done === 'string' ? { kind: 'success', message: done } : done(changed);
      toast[kind](message);
    },
    onError(error, action) {
      const warning = ' The action is not confirmed, and will not be sent again.';
      if (latest.current === action) {
        toast.error(errorMessage(error) + (isInDoubt(error) ? warning : ''));
      }
      void queries.invalidateQueries({ queryKey });
    },
    onSettled() {
      // A pause, a refund or a retry changes what these show too.
      for (const other of ['account', 'funds', 'checks', 'controls', 'queue', 'log']) {
        if (other !== view) void queries.invalidateQueries({ queryKey: [other] });
      }
    },
  });
}
