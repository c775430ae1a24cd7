import assert from 'node:assert/strict';
import { NULL_ACCOUNT } from '@bananas/domain/money/amount';
import type { Game } from '../game';
import type { Story } from '../story';
import type { ChainFacts } from './chain-facts';

/** Every request that was taken is one debit, and then one transfer on chain or one refund. */
export async function checkWithdrawals(game: Game, story: Story, facts: ChainFacts): Promise<void> {
  const payouts = facts.transfers.filter(
    ({ from, to }) => from === game.world.treasury && to !== NULL_ACCOUNT,
  );
  const entries = await game.db.query<{ kind: string; amount: bigint }>(
    `select kind, amount from game.ledger
     where kind in ('withdrawal', 'payout', 'withdrawal_refund') order by id`,
  );

  let paid = 0;
  for (const withdrawal of story.withdrawals) {
    const { account, units, call } = withdrawal;
    const about = `The withdrawal of ${units} by ${account}`;
    const transfers = payouts.filter((each) => each.to === account && each.units === units);
    assert.ok(transfers.length <= 1, `${about} was paid ${transfers.length} times`);
    paid += transfers.length;

    if (call && withdrawal.answer) await game.deliver(call);
    const { status = 'refused', txid } = withdrawal.answer ?? {};
    const kinds = entries.filter(({ amount }) => amount === units).map(({ kind }) => kind);
    const expected: Record<string, unknown> = {
      refused: { txids: [], kinds: [] },
      refunded: { txids: [], kinds: ['withdrawal', 'withdrawal_refund'] },
      done: { txids: [txid], kinds: ['withdrawal', 'payout'] },
    };
    const found = { txids: transfers.map((each) => each.txid), kinds };
    assert.deepEqual(
      found,
      expected[status],
      `${about} is ${status}, but: ${JSON.stringify(found)}`,
    );
    game.tallies.outcomes.add(`withdrawals ${status}`);
  }
  assert.equal(payouts.length, paid, 'The treasury paid what nobody asked for');
}
