import { MAX_BATCH } from '../../contract/staking-rules';
import type { QueryClient } from '@tanstack/react-query';
import { hasDisconnected, stakeListKey, type StakeList } from '../stakes/stake-list';
import { applyAction, type StakeAction } from '../stakes/stake-action';
import { sendBatch, type BatchResult } from './send-batch';

const NOT_SENT = 'They were not sent, because the call before got no answer.';

/** The NFTs that failed for one cause, with the server's message for the first of them. */
export interface Failure {
  reason: string;
  nftIds: string[];
}

/** A batch that got no answer. Its record in the activity list learns what became of it. */
export interface Doubt {
  activityId: string;
  nftIds: string[];
}

export interface Outcome {
  done: number;
  credited: bigint;
  failures: Failure[];
  /** A batch got no answer or was refused whole, which the host has told the collector. */
  stopped: boolean;
  doubt?: Doubt | undefined;
}

function nftIdsOf(stakes: StakeAction['stakes']): string[] {
  return stakes.map(({ nftId }) => nftId);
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
  let doubt: Doubt | undefined;

  await queries.cancelQueries({ queryKey });
  for (
    let sent = 0;
    sent < stakes.length && !hasDisconnected(queries, account);
    sent += MAX_BATCH
  ) {
    onProgress(sent);
    const batch = stakes.slice(sent, sent + MAX_BATCH);
    const reply = await sendBatch(account, { ...action, stakes: batch });
    const { answer: result, state, refusal } = reply;
    if (!result) {
      // A batch that may have gone through is no failure.
      const reason = state === 'failed' ? refusal : undefined;
      if (!reason) doubt = { activityId: reply.id, nftIds: nftIdsOf(batch) };
      const nftIds = nftIdsOf(stakes.slice(reason ? sent : sent + batch.length));
      if (nftIds.length > 0) failures.set('stopped', { reason: reason ?? NOT_SENT, nftIds });
      stopped = true;
      break;
    }
    queries.setQueryData<StakeList>(queryKey, (list) => list && withResult(list, result));
    done += result.confirmed.stakes.length;
    credited += result.credited;
    // A stake is asked for by its NFT's id, and the others by the stake's.
    const nftIdOf = new Map(batch.map(({ id, nftId }) => [id ?? nftId, nftId]));
    for (const { id, code, error } of result.refusals) {
      const failure = failures.get(code) ?? { reason: error, nftIds: [] };
      failure.nftIds.push(nftIdOf.get(id) ?? id);
      failures.set(code, failure);
    }
  }
  // Also after a failure: a batch whose answer was lost may have gone through.
  await queries.invalidateQueries({ queryKey, refetchType: 'none' });
  return { done, credited, failures: [...failures.values()], stopped, doubt };
}
