import { RULES_KEY } from '@bananas/clients/rules-query';
import type { Rules } from '@bananas/domain/rules/rules';
import { callFunction } from '@bananas/host';
import { useMutation, type UseMutationResult, useQueryClient } from '@tanstack/react-query';
import { changeRules, type RulesChange } from '@bananas/breeding/contract/change-rules';

export interface Proposal {
  rules: Rules;
  based_on: number;
}

export function useRulesChange(
  action: 'preview' | 'set',
): UseMutationResult<RulesChange, Error, Proposal> {
  const queries = useQueryClient();
  return useMutation({
    mutationFn: (proposal) => callFunction(changeRules, { action, ...proposal }),
    networkMode: 'always',
    // Also after a failure: someone else may have added a version, or only the answer was lost.
    onSettled() {
      for (const queryKey of [RULES_KEY, ['log']]) void queries.invalidateQueries({ queryKey });
    },
  });
}
