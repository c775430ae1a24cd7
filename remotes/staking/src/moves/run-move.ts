import { errorMessage } from '@bananas/domain/errors';
import { MAX_BATCH } from '@bananas/domain/staking-rules';
import type { QueryClient } from '@tanstack/react-query';
import { hasLeft, stakeListKey, type StakeList } from '../stakes/stake-list';
import { applyMove, type Move } from './move';
import { sendBatch, type BatchResult } from './send-batch';

/** One cause, in the server's words for the first NFT that it stopped. */
export interface Setback {
  reason: string;
  count: number;
}

export interface Outcome {
  done: number;
  credited: bigint;
  setbacks: Setback[];
}

function withResult(list: StakeList, { confirmed, credited }: BatchResult): StakeList {
  return {
    ...list,
    stakes: applyMove(list.stakes, confirmed),
    balance: list.balance + credited,
    version: undefined,
  };
}

/** Sends a move in batches and writes each answer to the cache. A batch that fails ends the run. */
export async function runMove(
  queries: QueryClient,
  account: string,
  { action, stakes }: Move,
  onProgress: (sent: number) => void,
): Promise<Outcome> {
  const queryKey = stakeListKey(account);
  const setbacks = new Map<string, Setback>();
  let done = 0;
  let credited = 0n;

  await queries.cancelQueries({ queryKey });
  for (let sent = 0; sent < stakes.length && !hasLeft(queries, account); sent += MAX_BATCH) {
    onProgress(sent);
    try {
      const result = await sendBatch(account, action, stakes.slice(sent, sent + MAX_BATCH));
      queries.setQueryData<StakeList>(queryKey, (list) => list && withResult(list, result));
      done += result.confirmed.stakes.length;
      credited += result.credited;
      for (const { code, error } of result.refusals) {
        const { reason, count } = setbacks.get(code) ?? { reason: error, count: 0 };
        setbacks.set(code, { reason, count: count + 1 });
      }
    } catch (error) {
      setbacks.set('stopped', { reason: errorMessage(error, ''), count: stakes.length - sent });
      break;
    }
  }
  // Also after a failure: a batch whose answer was lost may have gone through.
  await queries.invalidateQueries({ queryKey, refetchType: 'none' });
  return { done, credited, setbacks: [...setbacks.values()] };
}
