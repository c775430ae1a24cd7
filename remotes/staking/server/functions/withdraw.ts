import { formatAmount } from '@bananas/domain/money/amount';
import { amountFields } from '@bananas/domain/wire/amount-twins';
import { WithdrawAnswer, WithdrawRequest } from '../../contract/withdraw';
import { requireRunning } from '@bananas/backend/controls/controls';
import { withdrawnToday } from '@bananas/backend/controls/withdrawn-today';
import { type Queryable, queryOne } from '@bananas/backend/database/database';
import type { Deps, Handler } from '@bananas/backend/deps';
import { answer } from '@bananas/backend/http/answer';
import { readBody } from '@bananas/backend/http/read-body';
import { Refusal } from '@bananas/backend/http/refusal';
import { lockBalance, OUTBOX, postTransfers } from '@bananas/backend/ledger/ledger';
import { driveJob } from '@bananas/backend/outbox/drive-job';
import { addJob, type Job } from '@bananas/backend/outbox/jobs';
import { runOnce } from '@bananas/backend/requests/run-once';
import { requireSameAccount, requireWallet } from '@bananas/backend/wallet-auth/wallet-token';
import stakingSettings from '../settings/staking';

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
  if (txid === null) return answer(WithdrawAnswer, { status: 'pending', id: jobId, notice }, 202);
  const status = state === 'done' ? 'done' : 'sent';
  return answer(WithdrawAnswer, { status, id: jobId, txid, ...amountFields('amount', amount) });
}

const withdraw: Handler = async (request, deps) => {
  const account = await requireWallet(request, deps);
  const payload = await readBody(request, WithdrawRequest);
  requireSameAccount(account, payload.waxTo);
  const { amount } = payload;

  let isNew = false;
  const { jobId } = await runOnce(
    deps,
    { account, payload },
    async () => {
      const least = stakingSettings(deps.settings).MIN_WITHDRAWAL;
      if (amount < least) {
        const message = `The smallest withdrawal is ${formatAmount(least)} BANANAS.`;
        throw new Refusal(400, 'amount_too_small', message);
      }
      const { daily_withdrawal_cap: cap } = await requireRunning(deps.db, 'withdrawals');
      return async (tx) => {
        if (cap !== null) await requireUnderCap(tx, deps, cap, amount);
        isNew = true;
        return { jobId: await debit(tx, deps, account, amount) };
      };
    },
    (result) => ({ item_id: result.jobId }),
  );

  // A repeat only asks how it stands, and so reads no node.
  if (isNew) await driveJob(deps, jobId);
  return report(deps.db, jobId);
};

export default withdraw;
