import { callFunction, FOLLOWS_HOLDINGS, useWallet } from '@bananas/host';
import { skipToken, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { Units } from '@bananas/domain/wire/values';
import * as v from 'valibot';

const STALE_MS = 15_000;

/** What an account can spend with no signature. */
export interface Funds {
  balance: bigint;
  /** Rewards that a claim would add to it. */
  pending: bigint;
}

/** Of staking's `list`, only what is read here: its whole schema would weigh on every first screen. */
const FundsAnswer = v.pipe(
  v.object({ pending_units: Units, totals: v.object({ pending_tokens_units: Units }) }),
  v.transform(({ pending_units, totals }) => ({
    balance: pending_units,
    pending: totals.pending_tokens_units,
  })),
);

export function covers(funds: Funds | undefined, price: bigint): boolean {
  return funds !== undefined && funds.balance + funds.pending >= price;
}

export function useFunds(): UseQueryResult<Funds> {
  const { account: owner } = useWallet();
  const body = { action: 'list', owner, limit: 1 };
  return useQuery({
    queryKey: ['breeding', 'funds', owner],
    queryFn: owner
      ? ({ signal }) => callFunction('staking', { body, answer: FundsAnswer, signal })
      : skipToken,
    staleTime: STALE_MS,
    meta: FOLLOWS_HOLDINGS,
  });
}
