import { errorMessage, errorStatus } from '@bananas/domain/errors';
import type { AdminRequest } from '../../contract/admin';
import { type AnswerSchema, callFunction, toast } from '@bananas/host';
import { useMutation, type UseMutationResult, useQueryClient } from '@tanstack/react-query';
import type * as v from 'valibot';

export interface Outcome {
  kind: 'success' | 'info' | 'error';
  message: string;
}

interface Action<Answer> {
  body: v.InferInput<typeof AdminRequest>;
  /** The toast once it has gone through, or how to read that from the answer. */
  done: string | ((changed: Answer) => Outcome);
}

/** Only a refusal proves that nothing changed: a request may arrive although its answer does not. */
function describeFailure(error: Error): string {
  const isUnanswered = 'code' in error && errorStatus(error) === undefined;
  const warning = ' The action is not confirmed, and will not be sent again.';
  return errorMessage(error) + (isUnanswered ? warning : '');
}

/** Each action answers with the view that it changed. */
export function useAction<Answer>(
  view: string,
  answer: AnswerSchema<Answer>,
): UseMutationResult<Answer, Error, Action<Answer>> {
  const queries = useQueryClient();
  const queryKey = [view];
  return useMutation({
    mutationFn: ({ body }) => callFunction('admin', { body, answer, auth: 'developer' }),
    async onSuccess(changed, { done }) {
      // A refresh that started before the action would bring the old state back.
      await queries.cancelQueries({ queryKey });
      queries.setQueryData(queryKey, changed);
      const { kind, message }: Outcome =
        typeof done === 'string' ? { kind: 'success', message: done } : done(changed);
      toast[kind](message);
    },
    onError(error) {
      toast.error(describeFailure(error));
      void queries.invalidateQueries({ queryKey });
    },
    onSettled() {
      // A refund or a retry changes what these show too.
      for (const other of ['account', 'funds', 'checks']) {
        void queries.invalidateQueries({ queryKey: [other] });
      }
    },
  });
}
