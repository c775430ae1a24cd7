import { bananas } from '@bananas/domain/money/amount';
import { type Odds, PAIRINGS, pairingLabel, type Rules } from '@bananas/domain/rules/rules';
import { RARITIES } from '@bananas/domain/nfts/rarity';
import { formatCount } from '@bananas/domain/text/format-count';
import { DAY_SECONDS } from '@bananas/domain/time';
import { rewardRate } from '@bananas/staking/contract/rewards';
import { PERIOD_SECONDS, PERIODS } from '@bananas/staking/contract/staking-rules';
import * as v from 'valibot';

/** The pair whose average child, staked at once, earns its fee soonest. Null if none ever does. */
export const Payback = v.nullable(
  v.object({ pairing: v.picklist(PAIRINGS), fee: v.number(), days: v.number() }),
);
export type Payback = v.InferOutput<typeof Payback>;

function daysToEarn(fee: number, odds: Odds, power: number): number {
  let owed = Number(bananas(fee));
  for (let period = 0; period < PERIODS; period++) {
    const earned = RARITIES.reduce((sum, rarity) => {
      const chance = (odds.mint_chance * (odds.children[rarity] ?? 0)) / 10_000;
      const reward = rewardRate({ kind: 'parent', rarity }, period, PERIOD_SECONDS, power);
      return sum + chance * Number(reward);
    }, 0);
    if (earned >= owed) return ((period + owed / earned) * PERIOD_SECONDS) / DAY_SECONDS;
    owed -= earned;
  }
  return Infinity;
}

/** `power` is that of all staked parents, taken to stay as it is. */
export function findPayback({ odds, breed_fees }: Rules, power: number): Payback {
  const [best] = PAIRINGS.map((pairing) => {
    const fee = breed_fees[pairing === 'two_mythics' ? 'mythic' : pairing];
    return { pairing, fee, days: daysToEarn(fee, odds[pairing], power) };
  })
    .filter(({ days }) => days < Infinity)
    .toSorted((a, b) => a.days - b.days);
  return best ?? null;
}

/** Such as `the best pair (two mythics) repays its fee of 1,800 BANANAS in 3.4 days`. */
export function describePayback(payback: Payback): string {
  if (!payback) return 'no pair ever repays its fee';
  const { pairing, fee, days } = payback;
  const time = days < 0.1 ? 'under 0.1' : days.toFixed(1);
  return `the best pair (${pairingLabel(pairing).toLowerCase()}) repays its fee of ${formatCount(fee)} BANANAS in ${time} days`;
}
