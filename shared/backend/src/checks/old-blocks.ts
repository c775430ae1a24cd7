import { formatCount } from '@bananas/domain/text/format-count';
import { BLOCK_MS } from '../chain/block-time';
import { oldestKeptBlock } from '../chain/chain-position';
import { queryOne } from '../database/database';
import { listWaiting } from '../follower/follow-blocks';
import { defineCheck } from '../health/check';

const MARGIN_BLOCKS = 3_600_000 / BLOCK_MS;

export default defineCheck({
  title: "The hosts' oldest block",
  remedy: 'Add a node that keeps more blocks to CHAIN_HOSTS, or what waits can never be settled.',
  async run(deps) {
    const oldest = await oldestKeptBlock(deps.db);
    if (oldest <= 1) return undefined;
    const { next } = await queryOne<{ next: number | null }>(
      deps.db,
      `select min(searched_block) + 1 as next from game.broadcasts where state = 'live'`,
    );
    const needed = (await listWaiting(deps)).reduce(
      (first, { block }) => Math.min(first, block),
      next ?? Infinity,
    );
    if (needed - oldest > MARGIN_BLOCKS) return undefined;
    const fate = needed < oldest ? 'no chain host keeps' : 'every chain host drops within an hour';
    return `The follower needs block ${formatCount(needed)}, which ${fate}.`;
  },
});
