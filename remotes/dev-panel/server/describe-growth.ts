import { type Deps, operator } from '@bananas/backend';
import { sumUnits } from '@bananas/domain/money/amount';
import { amountFields } from '@bananas/domain/wire/amount-twins';
import { toJson } from '@bananas/domain/wire/to-json';
import { PARENT_WEIGHTS } from '@bananas/staking/contract/staking-rules';
import type * as v from 'valibot';
import type { DaysAnswer, HoldersAnswer } from '../contract/growth';

export async function describeDays(
  deps: Deps,
  before: string | undefined,
): Promise<v.InferInput<typeof DaysAnswer>> {
  const { days, next } = await operator.readDays(deps, before);
  return {
    next,
    days: days.map(({ day, measures }) => {
      const count = (name: string): number => measures.get(name)?.count ?? 0;
      const amount = (name: string): bigint => measures.get(name)?.amount ?? 0n;
      const ofFeatures = [...measures.keys()].filter((name) => name.includes('/'));
      return {
        day,
        active_collectors: count('active'),
        stakes: count('staking/stake'),
        ...amountFields('rewards', amount('credited')),
        withdrawals: count('withdrawn'),
        ...amountFields('withdrawn', amount('withdrawn')),
        breeds: count('breeding/breed'),
        burns: count('roulette/burn'),
        ...amountFields('burned', sumUnits(ofFeatures.map(amount))),
      };
    }),
  };
}

export async function describeHolders({ db }: Deps): Promise<HoldersAnswer> {
  const rows = await db.query<HoldersAnswer['holders'][number] & { owners: number; total: number }>(
    `select *, count(*) over () as owners, (sum(power) over ())::bigint as total from (
       select owner, sum(stakes)::bigint as parents, sum(stakes * ($1::text::jsonb ->> rarity)::int)::bigint as power
       from game.staked_parents group by owner
     ) as holders
     order by power desc, owner limit 10`,
    [toJson(PARENT_WEIGHTS)],
  );
  return {
    holders: rows.map(({ owner, parents, power }) => ({ owner, parents, power })),
    owners: rows[0]?.owners ?? 0,
    power: rows[0]?.total ?? 0,
  };
}
