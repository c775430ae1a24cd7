import { formatAmount } from '@bananas/domain/money/amount';
import { amountFields } from '@bananas/domain/wire/amount-twins';
import { WITHDRAW_CALL, type WithdrawAnswer } from '@bananas/domain/wire/withdraw';
import type * as v from 'valibot';
import { requireRunning } from '../controls/controls';
import { withdrawnToday } from '../controls/withdrawn-today';
import { type Queryable, queryOne } from '../database/database';
import type { Deps } from '../deps/deps';
import { Refusal } from '../errors/refusal';
import { handleCall } from '../http/handle-call';
import { requireBalance } from '../ledger/ledger';
import { driveJob } from '../outbox/drive-job';
import { addWithdrawal, type Job } from '../outbox/jobs';
import { writeOnce } from '../requests/run-once';
import { requireSameAccount } from '../wallet-auth/wallet-token';

async function requireUnderCap(
  tx: Queryable,
  deps: Deps,
  cap: bigint,
  amount: bigint,
): Promise<void> {
  // Withdrawals take turns here, or each would see room that only one of them can have.
  await tx.query('select from game.controls for update');
  const withdrawn = await withdrawnToday(tx, deps.clock);
  if (withdrawn + amount <= cap) return;
  const room = formatAmount(cap > withdrawn ? cap - withdrawn : 0n);
  throw new Refusal(409, 'daily_cap', `Today's withdrawal limit leaves room for ${room} BANANAS.`);
}

async function report(db: Queryable, id: string): Promise<v.InferInput<typeof WithdrawAnswer>> {
  const { state, amount, notice, txid } = await queryOne<Job & { txid: string | null }>(
    db,
    `select jobs.*, txid from game.jobs
     left join game.broadcasts on job_id = jobs.id and accepted where jobs.id = $1`,
    [id],
  );
  if (state === 'refunded')
    // 409 withdrawal_refunded: It was not paid, and the amount is back in the balance.
    throw new Refusal(409, 'withdrawal_refunded', notice ?? 'Withdraw failed');
  if (txid === null) return { status: 'pending', id, notice };
  return {
    status: state === 'done' ? 'done' : 'sent',
    id,
    txid,
    ...amountFields('amount', amount),
  };
}

export default handleCall(WITHDRAW_CALL, async (payload, deps, account) => {
  requireSameAccount(account, payload.waxTo);
  const { amount } = payload;
  let isNew = false;
  const { jobId } = await writeOnce(
    deps,
    { account, payload },
    async () => {
      const least = deps.settings.MIN_WITHDRAWAL;
      if (amount < least) {
        const message = `The smallest withdrawal is ${formatAmount(least)} BANANAS.`;
        throw new Refusal(400, 'amount_too_small', message);
      }
      const { daily_withdrawal_cap: cap } = await requireRunning(deps.db, 'withdrawals');
      return async (tx) => {
        if (cap !== null) await requireUnderCap(tx, deps, cap, amount);
        await requireBalance(tx, account, amount);
        isNew = true;
        return { jobId: await addWithdrawal(tx, deps, { account, amount }) };
      };
    },
    (result) => ({ item_id: result.jobId }),
  );
  // A repeat only asks how it stands, and so reads no node.
  if (isNew) await driveJob(deps, jobId);
  return report(deps.db, jobId);
});
