import { DAY_SECONDS } from '@bananas/domain/time';
import { type Queryable, queryOne } from '../database/database';
import type { Clock } from '../deps/deps';

/** What the daily cap counts: all withdrawals of the last 24 hours that were not refunded. */
export async function withdrawnToday(db: Queryable, clock: Clock): Promise<bigint> {
  const { withdrawn } = await queryOne<{ withdrawn: bigint }>(
    db,
    `select coalesce(sum(amount), 0) as withdrawn from game.jobs
     where kind = 'withdrawal' and state <> 'refunded' and created_at > $1`,
    [new Date(clock.real() - DAY_SECONDS * 1000)],
  );
  return withdrawn;
}
