import { formatDuration } from '@bananas/domain/text/format-time';
import { BLOCK_MS } from '@bananas/clients/chain/block-time';
import { lastPosition } from '../chain/chain-position';
import { queryOne } from '../database/database';
import { listAwaitingDraw } from '../orders/order-states';
import { defineCheck } from '../health/check';

/** Blocks are final after three minutes, which leaves the follower seven. */
const LATE_MS = 10 * 60_000;

export default defineCheck({
  title: 'Block follower',
  remedy: 'Add a faster node to CHAIN_HOSTS, and a host with the full history to HISTORY_HOSTS.',
  async run(deps) {
    const { db, clock } = deps;
    // Until it expires, a transaction may be waiting for the chain and not for the follower.
    const { expiry } = await queryOne<{ expiry: Date | null }>(
      db,
      `select min(expires_at) as expiry from game.broadcasts where state = 'live'`,
    );
    const head = (await lastPosition(db))?.value.head;
    const oldest = (await listAwaitingDraw(db)).reduce(
      (time, { block }) =>
        head ? Math.min(time, head.time - (head.number - block) * BLOCK_MS) : time,
      expiry?.getTime() ?? Infinity,
    );
    const behind = clock.real() - oldest;
    if (behind <= LATE_MS) return undefined;
    return `The block follower is ${formatDuration(behind / 1000)} behind, so payments and payouts are not being settled.`;
  },
});
