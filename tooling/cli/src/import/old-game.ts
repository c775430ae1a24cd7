import { toDecimal } from '@bananas/domain/money/amount';
import type { Queryable } from '@bananas/backend/database/database';
import { isoTime } from '@bananas/staking/server';

/** `where` names the row for a person, such as `stakes.csv line 7`. Times are in seconds. */
export interface OldStake {
  where: string;
  nftId: string;
  owner: string;
  stakedAt: number;
  /** Earned and not claimed by the cut-over. It joins the owner's balance. */
  pending: bigint;
}

export interface OldBalance {
  where: string;
  owner: string;
  amount: bigint;
}

export interface OldGame {
  stakes: readonly OldStake[];
  balances: readonly OldBalance[];
  /** All that the earlier game paid out on chain. */
  paidOut?: bigint | undefined;
  cutOver: number;
}

/** One thing to take over, with the key under which it is remembered. */
export interface Fact {
  where: string;
  key: string;
  value: string;
  stake?: OldStake;
  /** Charged to the pool, and credited to `owner` if there is one. */
  amount: bigint;
  owner?: string;
}

export function listFacts({ stakes, balances, paidOut }: OldGame): Fact[] {
  const past = paidOut === undefined ? [] : [paidOut];
  return [
    ...stakes.map((stake): Fact => {
      const { where, nftId, owner, stakedAt, pending } = stake;
      const value = `${owner} since ${isoTime(stakedAt)} with ${toDecimal(pending)} pending`;
      return { where, key: `the stake of #${nftId}`, value, stake, amount: pending, owner };
    }),
    ...balances.map(({ where, owner, amount }): Fact => {
      return { where, key: `the balance of ${owner}`, value: toDecimal(amount), amount, owner };
    }),
    ...past.map((amount): Fact => {
      return { where: '--paid-out', key: 'the total paid out', value: toDecimal(amount), amount };
    }),
  ];
}

/** Leaves out what was imported before, and names what clashes with that or stands twice. */
export async function keepNew(
  db: Queryable,
  facts: readonly Fact[],
  problems: string[],
): Promise<Fact[]> {
  const rows = await db.query<Pick<Fact, 'key' | 'value'>>('select key, value from game.imported');
  const imported = new Map(rows.map(({ key, value }) => [key, value]));
  const firstSeen = new Map<string, string>();
  return facts.filter(({ where, key, value }) => {
    const [twin, before] = [firstSeen.get(key), imported.get(key)];
    firstSeen.set(key, twin ?? where);
    if (twin) problems.push(`${where}: ${key} is also at ${twin}.`);
    else if (before && before !== value)
      problems.push(`${where}: ${key} was imported as ${before}.`);
    return !twin && !before;
  });
}
