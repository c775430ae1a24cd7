import type { KnownTemplates } from '@bananas/domain/nfts/template-ids';
import { RulesAnswer } from '@bananas/domain/wire/rules';
import type { UseQueryOptions } from '@tanstack/react-query';

const STALE_MS = 60_000;
/** An order under rules that have changed is refused, so a page may be this late. */
const REFRESH_MS = 5 * 60_000;

/** Remotes share this entry, so another shape of `RulesAnswer` needs another number here. */
export const RULES_KEY = ['rules', 1];

type CallFunction = (name: string, call: { answer: typeof RulesAnswer }) => Promise<RulesAnswer>;

/** The rules in force, through the host's `callFunction`. */
export function rulesQuery(callFunction: CallFunction): UseQueryOptions<RulesAnswer> {
  return {
    queryKey: RULES_KEY,
    queryFn: () => callFunction('rules', { answer: RulesAnswer }),
    staleTime: STALE_MS,
    refetchInterval: ({ state }) => (state.error ? STALE_MS : REFRESH_MS),
  };
}

export function templatesIn({ templates, earlier_templates }: RulesAnswer): KnownTemplates {
  return { ...templates, earlier: earlier_templates };
}
