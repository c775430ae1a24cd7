import assert from 'node:assert/strict';
import { audit } from '@bananas/cli/audit/audit';
import { sumUnits } from '@bananas/domain/money/amount';
import { queryOne } from '@bananas/backend/database/database';
import type { Game } from '../game';
import type { Story } from '../story';
import type { ChainFacts } from './chain-facts';

/** Each must select nothing. */
const BREACHES = {
  'The ledger does not sum to zero': `select sum(amount) from game.ledger_entries having sum(amount) <> 0`,
  'A balance is negative, or is not the sum of its entries': `
    select account from game.balances
      full join (select account, sum(amount) from game.ledger_entries group by account) entries
      using (account)
    where account <> '@treasury' and (balance < 0 or coalesce(balance, 0) <> coalesce(sum, 0))`,
  'Tokens are left in the outbox': `select balance from game.balances where account = '@outbox' and balance <> 0`,
  "The pool's totals are not those of its stakes": `
    select 1 from game.pool_with_claims
      where (paid, reserved - parents_reserve + parents_undiluted)
        <> (select sum(paid - overpaid), sum(reserved) from game.stakes)`,
  'An overpayment is left in a balance': `
    select id from game.stakes join game.balances on account = owner
    where taken_back < overpaid and balance > 0`,
  'The backend took a payout of its own for a stranger’s': 'select txid from game.unknown_payouts',
};

/** An account has what its stakes earned and its orders gave back, less what it got on chain or paid. */
export async function checkLedger(
  { db, world, backend }: Game,
  story: Story,
  facts: ChainFacts,
): Promise<void> {
  for (const [breach, select] of Object.entries(BREACHES)) {
    assert.deepEqual(await db.query(select), [], breach);
  }
  const { differences } = await audit(backend.deps);
  assert.deepEqual(differences, [], `The audit found: ${differences.join('; ')}`);
  for (const { name } of story.players) {
    const { balance, income } = await queryOne<{ balance: bigint; income: bigint }>(
      db,
      `select (select coalesce(sum(balance), 0) from game.balances where account = $1) as balance,
         (select coalesce(sum(paid - taken_back), 0) from game.stakes where owner = $1) +
         (select coalesce(sum(price), 0) from game.orders join game.jobs on order_id = orders.id
          where orders.account = $1 and jobs.state = 'refunded') -
         (select coalesce(sum(price), 0) from game.orders
          where account = $1 and pay = 'balance' and state <> 'open') as income`,
      [name],
    );
    const payouts = facts.transfers.filter(
      ({ from, to }) => from === world.treasury && to === name,
    );
    const received = sumUnits(payouts.map(({ units = 0n }) => units));
    assert.equal(balance + received, income, `${name} has more or less than it earned`);
  }
}
