import { getInfo } from '@bananas/clients/chain/get-info';
import { MAX_BATCH } from '@bananas/domain/staking-rules';
import { LANDING_BLOCKS } from '../chain/block-time';
import { findOwned } from '../chain/owned-assets';
import { withCurrentHost } from '../chain/with-current-host';
import type { Deps } from '../deps';
import { creditStakes } from './credit-stakes';
import { lockPool } from './pool';
import type { StakeRow } from './stake-row';
import { valueStakes } from './value-stakes';

const STAKES_PER_ROUND = 10 * MAX_BATCH;
/** Each costs calls to a node, and after an import there may be thousands. */
const OWNERS_PER_ROUND = 50;

async function verifyOwner(deps: Deps, owner: string, stakes: StakeRow[]): Promise<void> {
  const nftIds = stakes.map(({ nft_id }) => nft_id);
  // The reading shows at least the head before it, and at most the head after it.
  const { before, owned, after } = await withCurrentHost(deps.chain, async (host, { head }) => ({
    before: head.number,
    owned: await findOwned(host, owner, nftIds),
    after: (await getInfo(host)).head.number,
  }));
  // After a fork the same id can belong to another mint.
  const isHeld = (stake: StakeRow): boolean =>
    owned.get(stake.nft_id)?.template_id === stake.template_id;
  const idsWhere = (test: (stake: StakeRow) => boolean): number[] =>
    stakes
      .filter((stake) => before >= (stake.verify_block ?? 0) && test(stake))
      .map(({ id }) => id);

  await deps.db.transaction(async (tx) => {
    const pool = await lockPool(tx, deps.clock);
    await tx.query('update game.stakes set verify_block = null where id = any($1::bigint[])', [
      idsWhere(isHeld),
    ]);
    await tx.query(
      'update game.stakes set verify_block = $2, doubted = true where id = any($1::bigint[])',
      [idsWhere((stake) => !isHeld(stake) && !stake.doubted), after + LANDING_BLOCKS],
    );
    const phantoms = await tx.query<StakeRow>(
      'select * from game.stakes where id = any($1::bigint[]) and ended_at is null',
      [idsWhere((stake) => !isHeld(stake) && stake.doubted)],
    );
    await creditStakes(tx, pool, await valueStakes(tx, phantoms, () => 0), 'moved');
  });
}

/**
 * Reads each new stake's ownership once more when its block is final. The first reading may have
 * come from a fork or from a host that was behind, and then no transfer would ever end the stake.
 * An NFT that is gone may just have been sold, so the follower gets its turn first; a stake that is
 * still active after that ends with no further reward.
 */
export async function verifyStakes(deps: Deps): Promise<void> {
  const due = await deps.db.query<StakeRow>(
    `select * from game.stakes
     where verify_block <= (select reached_block from game.follower) and ended_at is null
     order by verify_block limit ${STAKES_PER_ROUND}`,
  );
  const owners = [...new Set(due.map((stake) => stake.owner))];
  for (const owner of owners.slice(0, OWNERS_PER_ROUND)) {
    await verifyOwner(
      deps,
      owner,
      due.filter((stake) => stake.owner === owner),
    );
  }
}
