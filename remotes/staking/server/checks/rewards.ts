import { defineCheck, queryOne } from '@bananas/backend';
import { getTokenBalance } from '@bananas/clients/chain/token';
import { formatAmount } from '@bananas/domain/money/amount';
import { type Cohort, daysLeft, estimateEarnings } from '../../contract/estimate-earnings';
import { PERIOD_SECONDS } from '../../contract/staking-rules';
import { readPool } from '../pool';

const WEEK_DAYS = 7;

export default defineCheck({
  title: 'Treasury for rewards',
  remedy: 'Send BANANAS to the treasury.',
  async run({ db, chain, clock, settings }) {
    // The balance comes first: a payout made between the two readings must not count as a debt too.
    const balance = await getTokenBalance(
      chain,
      settings.TOKEN_CONTRACT,
      settings.TREASURY_ACCOUNT,
    );
    const { owed } = await queryOne<{ owed: bigint }>(db, 'select owed from game.debts');
    // The platform's own check of the treasury tells of these.
    if (balance < owed || balance === 0n) return undefined;

    const { now, parent_power } = await readPool(db, clock);
    const cohorts = await db.query<Cohort>('select * from game.stake_cohorts($1, $2)', [
      now,
      PERIOD_SECONDS,
    ]);
    const { unclaimed, perDay } = estimateEarnings(cohorts, parent_power);
    const holds = `The treasury ${settings.TREASURY_ACCOUNT} holds ${formatAmount(balance, 2)} BANANAS`;
    const spare = balance - owed - unclaimed;
    if (spare < 0n)
      return `${holds}, ${formatAmount(-spare, 2)} less than players can claim and withdraw.`;
    if ((daysLeft(spare, perDay) ?? Infinity) >= WEEK_DAYS) return undefined;
    return `${holds}, and will run out within a week: stakes earn ${formatAmount(perDay, 0)} a day.`;
  },
});
