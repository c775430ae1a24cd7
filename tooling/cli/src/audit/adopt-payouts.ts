import { getInfo } from '@bananas/clients/chain/get-info';
import { formatAmount } from '@bananas/domain/money/amount';
import { type Queryable, queryOne } from '@bananas/backend/database/database';
import type { Deps } from '@bananas/backend/deps/deps';
import { Refusal } from '@bananas/backend/errors/refusal';
import { FEES, lockBalance, postTransfers, TREASURY } from '@bananas/backend/ledger/ledger';
import { logAction } from '@bananas/backend/operator/log';
import { noteUnknownPayouts, type Payout } from '@bananas/backend/outbox/read-payouts';
import {
  addJob,
  addWithdrawal,
  finishJob,
  type Job,
  lockIdleJob,
} from '@bananas/backend/outbox/jobs';
import { isFeeBurn, jobIdInMemo } from '@bananas/backend/outbox/payout-action';
import {
  claimStakes,
  changePool,
  lockPool,
  type StakeRow,
  valueStakes,
} from '@bananas/staking/server';
import { readAllPayouts } from './audit-payouts';
import { describePayout } from './describe-payout';
import { openHistory } from './open-history';

const ALREADY_PAID = 'An earlier withdrawal had already paid this amount to your wallet.';

/** Calls off withdrawals that were asked for since the restore, until the balance covers `amount`. */
async function callOffWithdrawals(
  tx: Queryable,
  deps: Deps,
  account: string,
  amount: bigint,
): Promise<bigint> {
  const waiting = await tx.query<Job>(
    `select * from game.jobs where account = $1 and kind = 'withdrawal' and state = 'pending'
       and not exists (select from game.unknown_payouts where memo like '%' || jobs.id)
     order by created_at desc`,
    [account],
  );
  for (const job of waiting) {
    if ((await lockBalance(tx, account)) >= amount) break;
    if (await lockIdleJob(tx, job)) await finishJob(tx, deps, job, 'refunded', ALREADY_PAID);
  }
  return lockBalance(tx, account);
}

/**
 * Debits a withdrawal that the backup never saw. The claims that paid for it are lost too, so the
 * account's stakes are claimed again. What is still missing, once its unpaid withdrawals are
 * called off, is charged to the pool and returned.
 */
async function debitAgain(
  tx: Queryable,
  deps: Deps,
  payout: Payout,
  jobId: string,
): Promise<bigint> {
  const { account } = payout;
  const amount = payout.amount ?? 0n;
  const pool = await lockPool(tx, deps.clock);
  const stakes = await tx.query<StakeRow>(
    'select * from game.stakes where owner = $1 and ended_at is null',
    [account],
  );
  await claimStakes(
    tx,
    { ...deps, feature: 'staking' },
    pool,
    await valueStakes(tx, stakes, () => pool.now),
  );

  const balance = await callOffWithdrawals(tx, deps, account, amount);
  const missing = amount > balance ? amount - balance : 0n;
  await changePool(tx, await lockPool(tx, deps.clock), [{ paid: missing }]);
  await postTransfers(tx, deps, [
    { from: TREASURY, to: account, amount: missing, kind: 'import', title: 'Opening balance' },
  ]);
  await addWithdrawal(tx, deps, { id: jobId, account, amount });
  return missing;
}

/**
 * Books a burn of fees that the backup never saw. A burn that was planned since then is called off,
 * as it would burn the same fees again. Fees of orders that were lost too fall to the treasury.
 */
async function bookBurn(tx: Queryable, deps: Deps, payout: Payout, id: string): Promise<void> {
  const planned = await tx.query<Job>(
    `select * from game.jobs where kind = 'burn' and state = 'pending' for update`,
  );
  for (const job of planned) await finishJob(tx, deps, job, 'refunded');
  const amount = payout.amount ?? 0n;
  const missing = amount - (await lockBalance(tx, FEES));
  if (missing > 0n) {
    await postTransfers(tx, deps, [
      { from: TREASURY, to: FEES, amount: missing, kind: 'import', title: 'Fees of lost orders' },
    ]);
  }
  await addJob(tx, deps, { id, kind: 'burn', account: payout.account, amount });
}

async function findJob(
  tx: Queryable,
  { kind, account, template_id, memo }: Payout,
): Promise<Job | undefined> {
  const [job] =
    kind === 'mint'
      ? await tx.query<Job>(
          `select * from game.jobs where state = 'pending' and account = $1 and template_id = $2
           order by created_at limit 1 for update`,
          [account, template_id],
        )
      : await tx.query<Job>('select * from game.jobs where id = $1 for update', [
          jobIdInMemo(memo) ?? null,
        ]);
  return job;
}

async function adopt(tx: Queryable, deps: Deps, payout: Payout): Promise<string> {
  const lostJobId = jobIdInMemo(payout.memo);
  let job = await findJob(tx, payout);
  let missing = 0n;
  if (!job && lostJobId) {
    if (isFeeBurn(payout.memo)) await bookBurn(tx, deps, payout, lostJobId);
    else missing = await debitAgain(tx, deps, payout, lostJobId);
    job = await queryOne<Job>(tx, 'select * from game.jobs where id = $1', [lostJobId]);
  }
  await tx.query('update game.unknown_payouts set resolved = true where txid = $1', [payout.txid]);
  if (job?.state !== 'pending') return 'it belongs to no open job, so it is only recorded';

  await tx.query(
    `insert into game.broadcasts (txid, job_id, packed, expires_at, state, searched_block, block, accepted, due_at)
     values ($1, $2, '{}', 'epoch', 'final', $3, $3, true, 'epoch')`,
    [payout.txid, job.id, payout.block],
  );
  await finishJob(tx, deps, job, 'done');
  const charge = missing > 0n ? `, with ${formatAmount(missing)} BANANAS charged to the pool` : '';
  return `it completes job ${job.id}${charge}`;
}

/** The worker must first settle all that the backup had in flight, and so find what it signed itself. */
async function requireSettled(deps: Deps, unknown: readonly Payout[]): Promise<void> {
  const { final } = await getInfo(deps.chain);
  const inFlight = await deps.db.query(
    `select from game.broadcasts where state = 'live' union all select from game.orders where state = 'paid'`,
  );
  if (inFlight.length === 0 && unknown.every(({ block }) => block <= final.number)) return;
  const message =
    'Some transactions are not final yet. Let the worker run for five minutes, then try again.';
  throw new Refusal(409, 'not_settled', message);
}

/** Writes the chain's unknown payouts into the books, which lets signing resume. Says what it did. */
export async function adoptPayouts(deps: Deps): Promise<string[]> {
  const { db } = deps;
  await noteUnknownPayouts(deps, await readAllPayouts(deps, await openHistory(deps)));
  const unknown = await db.query<Payout>(
    'select * from game.unknown_payouts where not resolved order by block',
  );
  if (unknown.length === 0) return [];
  await requireSettled(deps, unknown);

  return db.transaction(async (tx) => {
    // An order that is open in the backup may have been paid and served since.
    await tx.query(
      `update game.orders set expires_at = $1 where state = 'open' and expires_at > $1`,
      [new Date(deps.clock.real() - 1)],
    );
    const done: string[] = [];
    for (const payout of unknown) {
      const text = `Adopted ${payout.txid} (${describePayout(payout)}): ${await adopt(tx, deps, payout)}.`;
      await logAction(tx, deps, { kind: 'adopt', text });
      done.push(text);
    }
    return done;
  });
}
