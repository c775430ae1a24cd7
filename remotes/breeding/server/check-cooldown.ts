import { formatDuration } from '@bananas/domain/format-time';
import { type Queryable, queryOne } from '../database/database';
import type { Deps } from '../deps';
import { Refusal } from '../http/refusal';

/** `txid` is the payment being offered, which does not count against itself. */
export async function checkCooldown(
  db: Queryable,
  { settings, clock }: Deps,
  account: string,
  txid = '',
): Promise<void> {
  if (settings.BREED_COOLDOWN_HOURS === 0) return;
  const { last, unsettled } = await queryOne<{ last: Date | null; unsettled: number }>(
    db,
    `select max(paid_at) as last, count(txid) as unsettled
     from game.orders left join game.broadcasts
       on order_id = orders.id and broadcasts.state = 'live' and txid <> $2
     where account = $1 and kind = 'breed'`,
    [account, txid],
  );

  const wait = last && last.getTime() + settings.BREED_COOLDOWN_HOURS * 3_600_000 - clock.game();
  if (wait && wait > 0) {
    const time = formatDuration(Math.ceil(wait / 1000));
    throw new Refusal(409, 'cooldown', `Your bananas are resting. You can breed again in ${time}.`);
  }
  // Its signer can still broadcast a refused payment, and it would be served.
  if (unsettled > 0) {
    const message = 'Your last breed payment could still land. Try again in a few minutes.';
    throw new Refusal(409, 'cooldown', message);
  }
}
