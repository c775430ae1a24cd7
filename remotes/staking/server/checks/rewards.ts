import { defineCheck } from '@bananas/backend/health/check';
import { getTokenBalance } from '@bananas/clients/chain/token';
import { formatAmount } from '@bananas/domain/money/amount';
import { estimateEarnings } from '../estimate-earnings';
import { readPool } from '../pool';
import { daysLeft, readDebts, saveCover } from '../weigh-treasury';

const WEEK_DAYS = 7;

export default defineCheck({
  title: 'Treasury',
  remedy: 'Send BANANAS to the treasury.',
  async run(deps) {
    const { db, chain, clock, settings } = deps;
    // The balance comes first: a payout made between the two readings must not count as a debt too.
    const balance = await getTokenBalance(
      chain,
      settings.TOKEN_CONTRACT,
      settings.TREASURY_ACCOUNT,
    );
    const { owed, waiting } = await readDebts(db);
    await saveCover(deps, balance, owed);

    const holds = `The treasury ${settings.TREASURY_ACCOUNT} holds ${formatAmount(balance, 2)} BANANAS`;
    if (balance < waiting) {
      return `${holds}, and cannot cover ${formatAmount(waiting, 2)} of waiting withdrawals.`;
    }
    const { unclaimed, perDay } = await estimateEarnings(db, await readPool(db, clock));
    const spare = balance - owed - unclaimed;
    if (spare < 0n) {
      return `${holds}, ${formatAmount(-spare, 2)} less than players can claim and withdraw.`;
    }
    if (balance === 0n) return `${holds}, so no withdrawal can be paid.`;
    if ((daysLeft(spare, perDay) ?? Infinity) >= WEEK_DAYS) return undefined;
    return `${holds}, and will run out within a week: stakes earn ${formatAmount(perDay, 0)} a day.`;
  },
});
