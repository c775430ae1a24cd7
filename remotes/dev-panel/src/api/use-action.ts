import { errorMessage } from '@bananas/domain/errors';
import type { AdminRequest } from '@bananas/domain/wire/admin';
import { type AnswerSchema, callFunction, toast } from '@bananas/host';
import { useMutation, type UseMutationResult, useQueryClient } from '@tanstack/react-query';
import type * as v from 'valibot';

interface Action {
  body: v.InferInput<typeof AdminRequest>;
  /** The toast once it has gone through. */
  done: string;
}

/** Each action answers with the view that it changed. */
export function useAction<Answer>(
  view: string,
  answer: AnswerSchema<Answer>,
): UseMutationResult<Answer, Error, Action> {
  const queries = useQueryClient();
  const queryKey = [view];
  return useMutation({
    mutationFn: ({ body }) => callFunction('admin', { body, answer, auth: 'developer' }),
    async onSuccess(changed, { done }) {
      // A refresh that set out before the action would bring the old state back.
      await queries.cancelQueries({ queryKey });
      queries.setQueryData(queryKey, changed);
      toast.success(done);
    },
    onError(error) {
      toast.error(errorMessage(error));
      void queries.invalidateQueries({ queryKey });
    },
  });
}
