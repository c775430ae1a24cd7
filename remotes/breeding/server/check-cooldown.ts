import { formatDuration } from '@bananas/domain/text/format-time';
import { type Queryable, queryOne } from '@bananas/backend/database/database';
import type { Deps } from '@bananas/backend/deps';
import { Refusal } from '@bananas/backend/http/refusal';

/** `txid` is the payment being offered, which does not count against itself. */
export async function checkCooldown(
  db: Queryable,
  { clock }: Deps,
  account: string,
  hours: number,
  txid = '',
): Promise<void> {
  if (hours === 0) return;
  const { last, unsettled } = await queryOne<{ last: Date | null; unsettled: number }>(
    db,
    `select (select max(paid_at) from game.orders where account = $1 and kind = 'breed') as last,
       count(*) as unsettled
     from game.broadcasts join game.orders on orders.id = order_id
     where broadcasts.state = 'live' and txid <> $2 and account = $1 and kind = 'breed'`,
    [account, txid],
  );

  const wait = last && last.getTime() + hours * 3_600_000 - clock.game();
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
