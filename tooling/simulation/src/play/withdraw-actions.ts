import assert from 'node:assert/strict';
import { ONE_BANANA, toDecimal } from '@bananas/domain/money/amount';
import { WithdrawAnswer } from '@bananas/domain/wire/withdraw';
import * as v from 'valibot';
import type { Game, Reply } from '../game';
import type { Player, Story, Withdrawal } from '../story';

const Refunded = v.object({ code: v.literal('withdrawal_refunded') });

function note(withdrawal: Withdrawal, { status, body }: Reply): void {
  const earlier = withdrawal.answer;
  if (v.is(Refunded, body)) withdrawal.answer = { status: 'refunded' };
  else if (status < 300) withdrawal.answer = v.parse(WithdrawAnswer, body);
  if (earlier?.status === 'done' || earlier?.status === 'refunded') {
    assert.deepEqual(withdrawal.answer, earlier, 'A finished withdrawal was answered differently');
  }
}

export async function withdrawUnits(
  game: Game,
  story: Story,
  player: Player,
  about: bigint,
): Promise<Withdrawal> {
  const units = (about / ONE_BANANA + 1n) * ONE_BANANA + BigInt(story.withdrawals.length);
  const withdrawal: Withdrawal = { account: player.name, units };
  story.withdrawals.push(withdrawal);
  if (units <= player.balance) player.balance -= units;
  withdrawal.call = await game.send({
    label: 'withdraw',
    name: 'withdraw',
    token: player.token,
    payload: { waxTo: player.name, amount: toDecimal(units) },
    onReply: (reply) => note(withdrawal, reply),
  });
  return withdrawal;
}

/** A share of what it believes it has, and sometimes more than all. */
export async function withdraw(game: Game, story: Story, player: Player): Promise<void> {
  const percent = BigInt(game.random.between(1, 130));
  await withdrawUnits(game, story, player, (player.balance * percent) / 100n);
}
