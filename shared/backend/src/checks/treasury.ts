import { getTokenBalance } from '@bananas/clients/chain/token';
import { formatAmount } from '@bananas/domain/money/amount';
import { saveFact } from '../chain/chain-facts';
import { queryOne } from '../database/database';
import { defineCheck } from '../health/check';

export default defineCheck({
  title: 'Treasury',
  remedy: 'Send BANANAS to the treasury.',
  async run({ db, chain, clock, settings }) {
    // The balance comes first: a payout made between the two readings must not count as a debt too.
    const balance = await getTokenBalance(
      chain,
      settings.TOKEN_CONTRACT,
      settings.TREASURY_ACCOUNT,
    );
    const { owed, waiting } = await queryOne<Record<'owed' | 'waiting', bigint>>(
      db,
      'select * from game.debts',
    );
    // For `game.treasury_cover`, which any number of visitors can read with no node being asked.
    const value = { balance_units: balance, owed_units: owed };
    await saveFact(db, 'treasury cover', { value, readAt: clock.real() });

    const holds = `The treasury ${settings.TREASURY_ACCOUNT} holds ${formatAmount(balance, 2)} BANANAS`;
    if (balance < waiting)
      return `${holds}, and cannot cover ${formatAmount(waiting, 2)} of waiting withdrawals.`;
    if (balance < owed)
      return `${holds}, ${formatAmount(owed - balance, 2)} less than players can withdraw.`;
    return balance === 0n ? `${holds}, so no withdrawal can be paid.` : undefined;
  },
});
