import { formatAmount } from '@bananas/domain/amount';
import { amountFields } from '@bananas/domain/wire/amount-twins';
import { WithdrawAnswer, WithdrawRequest } from '@bananas/domain/wire/withdraw';
import { requireRunning } from '../controls/controls';
import { withdrawnToday } from '../controls/withdrawn-today';
import { type Queryable, queryOne } from '../database/database';
import type { Deps, Handler } from '../deps';
import { answer } from '../http/answer';
import { readBody } from '../http/read-body';
import { Refusal } from '../http/refusal';
import { lockBalance, OUTBOX, postTransfers } from '../ledger/ledger';
import { driveJob } from '../outbox/drive-job';
import { addJob, type Job } from '../outbox/jobs';
import { runOnce } from '../requests/run-once';
import { requireSameAccount, requireWallet } from '../wallet-auth/wallet-token';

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

async function debit(tx: Queryable, deps: Deps, account: string, amount: bigint): Promise<string> {
  const balance = await lockBalance(tx, account);
  if (amount > balance) {
    const message = `Your off-chain balance is only ${formatAmount(balance)} BANANAS.`;
    throw new Refusal(400, 'insufficient_balance', message);
  }
  const jobId = await addJob(tx, deps, { kind: 'withdrawal', account, amount });
  await postTransfers(tx, deps.clock.game(), [
    { from: account, to: OUTBOX, amount, kind: 'withdrawal', jobId },
  ]);
  return jobId;
}

async function report(db: Queryable, jobId: string): Promise<Response> {
  const { state, amount, notice, txid } = await queryOne<Job & { txid: string | null }>(
    db,
    `select jobs.*, txid from game.jobs left join game.broadcasts on job_id = jobs.id and accepted
     where jobs.id = $1`,
    [jobId],
  );
  if (state === 'refunded')
    throw new Refusal(409, 'withdrawal_refunded', notice ?? 'Withdraw failed');
  if (txid === null) return answer(WithdrawAnswer, { status: 'pending', notice }, 202);
  const status = state === 'done' ? 'done' : 'sent';
  return answer(WithdrawAnswer, { status, txid, ...amountFields('amount', amount) });
}

export const withdraw: Handler = async (request, deps) => {
  const account = await requireWallet(request, deps);
  const payload = await readBody(request, WithdrawRequest);
  requireSameAccount(account, payload.waxTo);
  const { amount } = payload;

  const { jobId } = await runOnce(deps, { account, payload }, async () => {
    const least = deps.settings.MIN_WITHDRAWAL;
    if (amount < least) {
      const message = `The smallest withdrawal is ${formatAmount(least)} BANANAS.`;
      throw new Refusal(400, 'amount_too_small', message);
    }
    const { daily_withdrawal_cap: cap } = await requireRunning(deps.db, 'withdrawals');
    return async (tx) => {
      if (cap !== null) await requireUnderCap(tx, deps, cap, amount);
      return { jobId: await debit(tx, deps, account, amount) };
    };
  });

  await driveJob(deps, jobId);
  return report(deps.db, jobId);
};
