import { MAX_BATCH } from '../../contract/staking-rules';
import type { QueryClient } from '@tanstack/react-query';
import { hasDisconnected, stakeListKey, type StakeList } from '../stakes/stake-list';
import { applyAction, type StakeAction } from '../stakes/stake-action';
import { sendBatch, type BatchResult } from './send-batch';

const NOT_SENT = 'They were not sent, because the call before got no answer.';

/** The NFTs that failed for one cause, with the server's message for the first of them. */
export interface Failure {
  reason: string;
  count: number;
}

export interface Outcome {
  done: number;
  credited: bigint;
  failures: Failure[];
  /** A batch got no answer or was refused whole, which the host has told the collector. */
  stopped: boolean;
}

function withResult(list: StakeList, { confirmed, credited }: BatchResult): StakeList {
  return {
    ...list,
    stakes: applyAction(list.stakes, confirmed),
    balance: list.balance + credited,
    version: undefined,
  };
}

/** Sends an action in batches and writes each answer to the cache. A batch that fails ends the run. */
export async function runAction(
  queries: QueryClient,
  account: string,
  action: StakeAction,
  onProgress: (sent: number) => void,
): Promise<Outcome> {
  const { stakes } = action;
  const queryKey = stakeListKey(account);
  const failures = new Map<string, Failure>();
  let done = 0;
  let credited = 0n;
  let stopped = false;

  await queries.cancelQueries({ queryKey });
  for (
    let sent = 0;
    sent < stakes.length && !hasDisconnected(queries, account);
    sent += MAX_BATCH
  ) {
    onProgress(sent);
    const batch = stakes.slice(sent, sent + MAX_BATCH);
    const {
      answer: result,
      state,
      refusal,
    } = await sendBatch(account, { ...action, stakes: batch });
    if (!result) {
      // A batch that may have gone through is no failure.
      const count = stakes.length - sent - (state === 'failed' ? 0 : batch.length);
      const reason = (state === 'failed' && refusal) || NOT_SENT;
      if (count > 0) failures.set('stopped', { reason, count });
      stopped = true;
      break;
    }
    queries.setQueryData<StakeList>(queryKey, (list) => list && withResult(list, result));
    done += result.confirmed.stakes.length;
    credited += result.credited;
    for (const { code, error } of result.refusals) {
      const { reason, count } = failures.get(code) ?? { reason: error, count: 0 };
      failures.set(code, { reason, count: count + 1 });
    }
  }
  // Also after a failure: a batch whose answer was lost may have gone through.
  await queries.invalidateQueries({ queryKey, refetchType: 'none' });
  return { done, credited, failures: [...failures.values()], stopped };
}
