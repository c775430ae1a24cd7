import { formatDuration } from '@bananas/domain/text/format-time';
import { type Queryable, queryOne } from '../database/database';
import type { Deps } from '../deps/deps';
import { Refusal } from '../errors/refusal';
import type { OrderRow } from './order-row';

/** `txid` is the payment being offered, which does not count against itself. */
export async function checkCooldown(
  db: Queryable,
  { clock, feature }: Deps,
  order: Pick<OrderRow, 'account' | 'kind' | 'cooldown_hours' | 'wording'>,
  txid = '',
): Promise<void> {
  const { account, kind, cooldown_hours: hours, wording } = order;
  if (hours === 0) return;
  const alike = 'account = $1 and feature = $2 and kind = $3';
  const { last, unsettled } = await queryOne<{ last: Date | null; unsettled: number }>(
    db,
    `select (select max(paid_at) from game.orders where ${alike} and state <> 'open') as last,
       count(*) as unsettled
     from game.broadcasts join game.orders on orders.id = order_id
     where broadcasts.state = 'live' and txid <> $4 and ${alike}`,
    [account, feature, kind, txid],
  );
  const wait = last && last.getTime() + hours * 3_600_000 - clock.game();
  if (wait && wait > 0) {
    const { resting = 'You can order this again in {time}.' } = wording;
    // 409 cooldown: The account's last payment of this kind is too recent, or could still land.
    throw new Refusal(
      409,
      'cooldown',
      resting.replace('{time}', formatDuration(Math.ceil(wait / 1000))),
    );
  }
  // Its signer can still broadcast a refused payment, and it would be served.
  if (unsettled > 0) {
    const message = `Your last ${kind} payment could still land. Try again in a few minutes.`;
    throw new Refusal(409, 'cooldown', message);
  }
}
