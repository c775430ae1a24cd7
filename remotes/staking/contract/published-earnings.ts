import { ONE_BANANA } from '@bananas/domain/money/amount';
import type { Rarity } from '@bananas/domain/nfts/rarity';

/** The projection that was published for Land. The game pays `LAND_DAILY_REWARDS`, far less. */
const DAILY_HUNDREDTHS: Record<Rarity, bigint> = {
  common: 4_515_48n,
  uncommon: 8_127_87n,
  rare: 14_449_54n,
  epic: 24_835_14n,
  legendary: 40_639_33n,
  mythic: 67_732_21n,
};

/** Halving every 30 days, ten years come to twice the first 30. */
const DAYS_WORTH = { daily: 1n, month: 30n, decade: 60n };
export type PublishedSpan = keyof typeof DAYS_WORTH;

/** The published price of one BANANAS, 0.044402048 WAX. */
const NANO_WAX_PER_BANANA = 44_402_048n;

/** Both in units of 1e-8. */
export function publishedEarnings(
  rarity: Rarity,
  span: PublishedSpan,
): { bananas: bigint; wax: bigint } {
  const bananas = (DAILY_HUNDREDTHS[rarity] * DAYS_WORTH[span] * ONE_BANANA) / 100n;
  return { bananas, wax: (bananas * NANO_WAX_PER_BANANA) / 10n ** 9n };
}
