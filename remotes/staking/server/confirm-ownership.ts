import { getInfo } from '@bananas/clients/chain/get-info';
import { LANDING_BLOCKS } from '@bananas/backend/chain/block-time';
import { findOwned } from '@bananas/backend/chain/owned-assets';
import { withCurrentHost } from '@bananas/backend/chain/with-current-host';
import type { Deps } from '@bananas/backend/deps';
import { creditStakes } from './credit-stakes';
import { lockPool } from './pool';
import type { SeenStake, StakeRow } from './stake-row';
import { valueStakes } from './value-stakes';

/** What one host said. It shows at least the block `before`, and at most the block `after`. */
interface Reading {
  held: number[];
  missing: number[];
  /** Seconds on the game's clock. */
  at: number;
  before: number;
  after: number;
}

function readChain(deps: Deps, owner: string, stakes: readonly StakeRow[]): Promise<Reading> {
  const at = Math.floor(deps.clock.game() / 1000);
  const nftIds = stakes.map(({ nft_id }) => nft_id);
  return withCurrentHost(deps.chain, async (host, { head }) => {
    const owned = await findOwned(host, owner, nftIds);
    // After a fork the same id can belong to another mint.
    const isHeld = (stake: StakeRow): boolean =>
      owned.get(stake.nft_id)?.template_id === stake.template_id;
    const held = stakes.filter(isHeld).map(({ id }) => id);
    const missing = stakes.filter((stake) => !isHeld(stake)).map(({ id }) => id);
    const after = missing.length > 0 ? (await getInfo(host)).head : head;
    return { held, missing, at, before: head.number, after: after.number };
  });
}

function note<Row>(
  { db }: Deps,
  columns: string,
  owner: string,
  { held, missing, at, before, after }: Reading,
  passedBlock: number,
): Promise<Row[]> {
  const params = [owner, held, missing, at, passedBlock, before, after + LANDING_BLOCKS];
  return db.query(`select ${columns} from game.note_ownership($1, $2, $3, $4, $5, $6, $7)`, params);
}

async function endMissing(deps: Deps, missing: number[], passedBlock: number): Promise<void> {
  await deps.db.transaction(async (tx) => {
    const pool = await lockPool(tx, deps.clock);
    const gone = await tx.query<StakeRow>(
      `select * from game.stakes
       where id = any($1::bigint[]) and ended_at is null and doubted and verify_block <= $2`,
      [missing, passedBlock],
    );
    const valuations = await valueStakes(tx, gone, (stake) => stake.confirmed_at);
    await creditStakes(tx, pool, valuations, 'moved');
  });
}

/**
 * Asks the chain whether the owner still holds these stakes' NFTs. One that has gone may just have
 * been sold, so its stake is doubted until the index has passed that block. If no transfer has ended
 * it by then and the NFT is still gone, it ends at its last confirmation.
 *
 * `indexedBlock` is how far transfers had been followed before this call. With 0, no stake ends.
 */
export async function confirmOwnership(
  deps: Deps,
  owner: string,
  stakes: readonly StakeRow[],
  indexedBlock = 0,
): Promise<void> {
  const reading = await readChain(deps, owner, stakes);
  const passedBlock = Math.min(reading.before, indexedBlock);
  if (reading.missing.length > 0 && passedBlock > 0) {
    await endMissing(deps, reading.missing, passedBlock);
  }
  await note(deps, 'count(*)', owner, reading, passedBlock);
}

/** The same for a claim. It locks only this owner's stakes, and gives those that it changed. */
export async function confirmForClaim(
  deps: Deps,
  owner: string,
  stakes: readonly StakeRow[],
): Promise<SeenStake[]> {
  return note(deps, 'version, (stake).*', owner, await readChain(deps, owner, stakes), 0);
}
