import type { Queryable } from '@bananas/backend';
import type { RateChange } from '../contract/rate-changes';
import { MAX_LISTED } from '../contract/staking';
import type { ListCursor } from './list-cursor';
import type { StakeRow } from './stake-row';

/** A page that has slept through more than this starts afresh. */
const MOST_RATE_CHANGES = 1000;

export interface Changes {
  /** Opened, credited, doubted or ended, newest first. */
  stakes: StakeRow[];
  rates: RateChange[];
}

async function ratesSince(tx: Queryable, then: ListCursor): Promise<RateChange[] | undefined> {
  const rows = await tx.query<RateChange & { rate_sum: bigint }>(
    `select since, rate, rate_sum from game.rates
     where since >= (select max(since) from game.rates where since <= $1)
     order by since limit ${MOST_RATE_CHANGES + 1}`,
    [then.now],
  );
  const [first] = rows;
  // A rate that committed after the cursor was taken may date from before it. The caller's amounts
  // then rest on a rate that never held.
  const isAsSeen =
    first && first.rate_sum + first.rate * BigInt(then.now - first.since) === then.rateSum;
  if (!isAsSeen || rows.length > MOST_RATE_CHANGES) return undefined;
  return rows.filter(({ since }) => since >= then.now);
}

/** What `now` sees of an owner's list that `then` did not. Undefined when that cannot be told in one page. */
export async function readChanges(
  tx: Queryable,
  owner: string,
  then: ListCursor,
  now: ListCursor,
): Promise<Changes | undefined> {
  const isEarlier = then.now <= now.now && BigInt(then.next) <= BigInt(now.next);
  const rates = then.epoch === now.epoch && isEarlier && (await ratesSince(tx, then));
  if (!rates) return undefined;
  // The upper bound leaves out rows restored from a server whose numbers had gone further.
  const stakes = await tx.query<StakeRow>(
    `select * from game.stakes
     where owner = $1 and (changed_in >= $2::text::xid8 and changed_in < $3::text::xid8
       or changed_in = any($4::text[]::xid8[]))
     order by id desc limit ${MAX_LISTED + 1}`,
    [owner, then.next, now.next, then.running],
  );
  return stakes.length > MAX_LISTED ? undefined : { stakes, rates };
}
