import { formatAmount } from '@bananas/domain/money/amount';
import type { Outcome } from '@bananas/domain/wire/activity';
import { amountFields } from '@bananas/domain/wire/amount-twins';
import { type ActivityView, MAX_UNFINISHED } from './activity-view';
import type { Deps } from '../deps/deps';
import { lastPosition, secondsUntilFinal } from '../chain/chain-position';
import type { Job } from '../outbox/jobs';
import { withdrawalTitle } from '@bananas/domain/wire/withdraw';

function outcomeOf({
  state,
  amount,
  notice,
}: Pick<Job, 'state' | 'amount' | 'notice'>): Outcome | undefined {
  const tokens = `${formatAmount(amount)} BANANAS`;
  if (state === 'pending') return undefined;
  return state === 'done'
    ? { message: 'Withdraw successful', description: `${tokens} are in your wallet.` }
    : {
        message: `Withdrawal of ${tokens} refunded`,
        description: notice ?? 'It is back in your off-chain balance.',
      };
}

/** The account's unfinished withdrawals, and those of `ids` that are its own. */
export async function withdrawalActivity(
  { db, clock }: Deps,
  account: string,
  ids: readonly string[],
): Promise<ActivityView[]> {
  const jobs = await db.query<Job & { txid: string | null; block: number | null }>(
    `select jobs.*, txid, block
     from game.jobs left join lateral (
       select txid, block from game.broadcasts where job_id = jobs.id and accepted limit 1
     ) as sent on true
     where account = $1 and kind = 'withdrawal' and id = any($2::uuid[] || array(
       select id from game.jobs where account = $1 and state = 'pending' and kind = 'withdrawal'
       limit ${MAX_UNFINISHED}
     ))`,
    [account, ids],
  );
  const position = jobs.length > 0 ? await lastPosition(db) : undefined;
  return jobs.map(({ id, state, txid, block, notice, created_at, amount }) => ({
    id,
    kind: 'withdrawal',
    title: withdrawalTitle(amount),
    outcome: outcomeOf({ state, amount, notice }),
    state: state === 'refunded' ? 'failed' : state,
    txid,
    notice,
    seconds_left: state === 'pending' ? secondsUntilFinal(position, block, clock.real()) : null,
    created_at: created_at.toISOString(),
    detail: amountFields('amount', amount),
  }));
}
