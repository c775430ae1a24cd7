import { rulesQuery } from '@bananas/clients/rules-query';
import type { RulesAnswer } from '@bananas/domain/wire/rules';
import { callFunction } from '@bananas/host';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

/** Until it has data, no price is shown and nothing can be bought. */
export function useRules(): UseQueryResult<RulesAnswer> {
  return useQuery(rulesQuery(callFunction));
}
