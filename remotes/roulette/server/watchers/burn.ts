import { toJson } from '@bananas/backend/database/database';
import type { Watcher } from '@bananas/backend/follower/follower-parts';
import { closeBroadcast } from '@bananas/backend/outbox/broadcasts';
import { type DrawRow, isStaked } from '../draw-row';

const DROPPED = {
  code: 'burn_dropped',
  message: 'The burn never reached a final block, so nothing was burned.',
};

const burnWatcher: Watcher = {
  async isWanted(db, txid) {
    const [draw] = await db.query<DrawRow>(
      `select * from game.roulette_draws where txid = $1 and state = 'sent'`,
      [txid],
    );
    return draw !== undefined && !(await isStaked(db, draw));
  },

  async settle(tx, _deps, txid, block) {
    if (!(await closeBroadcast(tx, txid, block?.number))) return;
    if (block) {
      // A burn that a node refused counts too: its signer can still have broadcast it.
      await tx.query(
        `update game.roulette_draws set state = 'burned', refusal = null where txid = $1`,
        [txid],
      );
    } else {
      await tx.query(
        `update game.roulette_draws set state = 'refused', refusal = $2
         where txid = $1 and state = 'sent'`,
        [txid, toJson(DROPPED)],
      );
    }
  },
};

export default burnWatcher;
