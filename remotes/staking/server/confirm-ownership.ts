import { type Deps, withinShare } from '@bananas/backend';
import { LANDING_BLOCKS } from '@bananas/clients/chain/block-time';
import { type ChainInfo, getInfo } from '@bananas/clients/chain/get-info';
import { findOwned } from '@bananas/clients/chain/owned-assets';
import { withCurrentHost } from '@bananas/clients/chain/with-current-host';
import type { Connection } from '@bananas/clients/connection';
import type { StakeRow } from './stake-row';

/** A node whose last block is older than this may have missed a sale. */
const FRESH_MS = 2000;

/** Of the chain hosts, for all collectors' stakes, claims and unstakes together. */
export function withinStakingShare(deps: Deps): Deps {
  return withinShare(deps, 'staking', 0.3);
}

/** What one host said of stakes, by id. It shows at least the block `before`, and at most `after`. */
export interface Reading {
  held: number[];
  missing: number[];
  before: number;
  after: number;
}

/** The first host whose last block is fresh. When producers have paused, none is: then the furthest. */
async function withFreshHost<Result>(
  { chain, clock }: Deps,
  read: (host: Connection, info: ChainInfo) => Promise<Result>,
): Promise<Result> {
  return withCurrentHost(chain, async (first, firstInfo) => {
    let best = { host: first, info: firstInfo };
    for (const other of chain.hosts.filter((host) => !first.hosts.includes(host))) {
      if (clock.real() - best.info.head.time <= FRESH_MS) break;
      const host = { ...first, hosts: [other] };
      const info = await getInfo(host).catch(() => undefined);
      if (info && info.head.number > best.info.head.number) best = { host, info };
    }
    return read(best.host, best.info);
  });
}

export function readChain(
  deps: Deps,
  owner: string,
  stakes: readonly StakeRow[],
): Promise<Reading> {
  const nftIds = stakes.map(({ nft_id }) => nft_id);
  return withFreshHost(deps, async (host, { head }) => {
    const owned = await findOwned(host, owner, nftIds);
    // After a fork the same id can belong to another mint.
    const isHeld = (stake: StakeRow): boolean =>
      owned.get(stake.nft_id)?.template_id === stake.template_id;
    const held = stakes.filter(isHeld).map(({ id }) => id);
    const missing = stakes.filter((stake) => !isHeld(stake)).map(({ id }) => id);
    const after = missing.length > 0 ? (await getInfo(host)).head : head;
    return { held, missing, before: head.number, after: after.number };
  });
}

/**
 * Confirms the held stakes, and doubts the missing ones until the reading's block is final and the
 * index has passed it. `followedBlock` is how far the index had been followed before the reading.
 */
export async function noteReading(
  { db, clock }: Deps,
  owner: string,
  { held, missing, before, after }: Reading,
  followedBlock = 0,
): Promise<void> {
  const at = Math.floor(clock.game() / 1000);
  const blocks = [Math.min(before, followedBlock), before, after + LANDING_BLOCKS];
  await db.query('select count(*) from game.note_ownership($1, $2, $3, $4, $5, $6, $7)', [
    owner,
    held,
    missing,
    at,
    ...blocks,
  ]);
}

/** For a claim or an unstake: the ids of those of these stakes whose NFT the chain shows as held. */
export async function findHeld(
  deps: Deps,
  owner: string,
  stakes: readonly StakeRow[],
): Promise<Set<number>> {
  if (stakes.length === 0) return new Set();
  const reading = await readChain(withinStakingShare(deps), owner, stakes);

  if (reading.missing.length > 0) await noteReading(deps, owner, { ...reading, held: [] });
  return new Set(reading.held);
}
