import { formatAmount } from '@bananas/domain/money/amount';
import { parentPower, type Stakeable } from '@bananas/staking/contract/staking-rules';
import type { Queryable } from '@bananas/backend/database/database';
import { type Deps, PLATFORM } from '@bananas/backend/deps/deps';
import { FEES, OUTBOX, TREASURY } from '@bananas/backend/ledger/ledger';
import { readPool, stakingSettings } from '@bananas/staking/server';

/** Each gives rows of a subject, what the books say of it, and what they should say. */
const SUMS = [
  `select 'The balance of ' || account as subject, coalesce(balance, 0) as is, coalesce(total, 0) as should
   from game.balances full join (
     select account, sum(amount) as total from game.ledger_entries
     where account <> '${TREASURY}' group by account
   ) as entries using (account)`,

  `select 'The amount in the outbox', (select sum(balance) from game.balances where account = '${OUTBOX}'),
     (select sum(amount) from game.jobs where kind = 'withdrawal' and state = 'pending')`,

  `select 'The debit for withdrawal ' || jobs.id, ledger.amount, jobs.amount
   from game.jobs left join game.ledger on job_id = jobs.id and ledger.kind = 'withdrawal'
   where jobs.kind = 'withdrawal'`,

  `select 'What ' || account || ' paid for orders from the balance', debited, priced
   from (
     select from_account as account, sum(amount) as debited from game.ledger
     where to_account = '${FEES}' and kind = 'order' group by 1
   ) as debits full join (
     select account, sum(price) as priced from game.orders where player_seed is not null group by 1
   ) as prices using (account)`,

  `select 'What grants credited to ' || account, credited, granted
   from (
     select to_account as account, sum(amount) as credited from game.ledger
     where feature = '${PLATFORM}' and kind = 'grant' group by 1
   ) as credits full join (
     select account, sum(amount) as granted from game.grants group by 1
   ) as grants using (account)`,

  `select 'The amount of fees burned', (select sum(amount) from game.ledger where from_account = '${FEES}'),
     (select sum(amount) from game.jobs where kind = 'burn' and state = 'done')`,

  `select 'What ' || feature || ' has credited', credited, total
   from game.budgets full join (
     select feature, sum(amount) as total from game.ledger
     where from_account = '${TREASURY}' and feature <> '${PLATFORM}' group by feature
   ) as credits using (feature) where setting is null`,
  `select 'The ledger’s total of rewards',
     (select sum(amount) from game.ledger where feature = 'staking' and from_account = '${TREASURY}'),
     (select sum(paid) from game.stakes)`,

  `select 'The pool’s reserve', reserved,
     parents_reserve + (select coalesce(sum(reserved), 0) from game.stakes where kind = 'land')
   from game.pool_with_claims`,

  `select 'The most that parents could earn undiluted', parents_undiluted,
     (select sum(reserved) from game.stakes where kind = 'parent')
   from game.pool_with_claims`,
];

async function auditSums(tx: Queryable): Promise<string[]> {
  const rows = await tx.query<{ subject: string; is: bigint; should: bigint }>(
    `select subject, coalesce("is", 0) as is, coalesce(should, 0) as should
     from (${SUMS.join(' union all ')}) as sums where coalesce("is", 0) <> coalesce(should, 0)`,
  );
  return rows.map(
    ({ subject, is, should }) =>
      `${subject} is ${formatAmount(is)}, but should be ${formatAmount(should)}.`,
  );
}

async function auditPool(tx: Queryable, { clock, settings }: Deps): Promise<string[]> {
  const pool = await readPool(tx, clock);
  const groups = await tx.query<Stakeable & { count: number }>(
    'select kind, rarity, count(*) from game.stakes where ended_at is null group by kind, rarity',
  );
  const power = groups.reduce((sum, group) => sum + parentPower(group) * group.count, 0);
  const over = pool.paid + pool.reserved - stakingSettings(settings).REWARD_POOL;

  const differences = [];
  if (power !== pool.parent_power) {
    differences.push(
      `The parents’ power is ${pool.parent_power}, but their stakes add up to ${power}.`,
    );
  }
  if (over > 0n) differences.push(`Commitments pass the reward pool by ${formatAmount(over)}.`);
  return differences;
}

/** Where the database disagrees with itself, as of one moment. */
export function auditBooks(deps: Deps): Promise<string[]> {
  return deps.db.transaction(async (tx) => {
    await tx.query('set transaction isolation level repeatable read, read only');
    return [...(await auditSums(tx)), ...(await auditPool(tx, deps))];
  });
}
