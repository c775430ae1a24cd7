import type { Deps } from '@bananas/backend';
import { RARITIES } from '@bananas/domain/nfts/rarity';
import { DAY_SECONDS } from '@bananas/domain/time';
import { amountFields } from '@bananas/domain/wire/amount-twins';
import { toJson } from '@bananas/domain/wire/to-json';
import type * as v from 'valibot';
import { rewardRate } from '../contract/rewards';
import { PERIOD_SECONDS, PERIODS } from '../contract/staking-rules';
import type { TopAnswer } from '../contract/top';
import { readPool } from './pool';

const KINDS = ['parent', 'land'] as const;

/** As in an owner's own totals, the stakes whose NFT was found gone are left out. */
export async function topStakers(
  { db, clock }: Deps,
  limit: number,
): Promise<v.InferInput<typeof TopAnswer>> {
  const { now, parent_power } = await readPool(db, clock);
  const rates = KINDS.flatMap((kind) =>
    RARITIES.map((rarity) => ({
      kind,
      rarity,
      by_period: Array.from({ length: PERIODS }, (_, period) =>
        rewardRate({ kind, rarity }, period, DAY_SECONDS, parent_power),
      ),
    })),
  );
  const rows = await db.query<{ owner: string; stakes: bigint; per_day: bigint }>(
    `select owner, sum(stakes) as stakes,
       coalesce(sum(stakes * by_period[1 + greatest($2::bigint - aged_from, 0) / ${PERIOD_SECONDS}]), 0) as per_day
     from (
       select owner, kind, rarity, aged_from, stakes from game.stake_groups
       union all
       select owner, kind, rarity, staked_at - prior_seconds, -1 from game.stakes
       where doubted and ended_at is null
     ) as staked
     join json_to_recordset($1::text::json) as rates (kind text, rarity text, by_period numeric[])
       using (kind, rarity)
     group by owner having sum(stakes) > 0 order by per_day desc, owner limit $3`,
    [toJson(rates), now, limit],
  );
  return {
    top: rows.map(({ owner, stakes, per_day }) => ({
      owner,
      stakes: Number(stakes),
      ...amountFields('per_day_now', per_day),
    })),
  };
}
