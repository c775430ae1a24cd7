import { MAX_BATCH } from '../contract/staking-rules';
import { queryOne } from '@bananas/backend/database/database';
import type { Deps } from '@bananas/backend/deps';
import { confirmOwnership } from './confirm-ownership';
import type { StakeRow } from './stake-row';

const STAKES_PER_READING = 10 * MAX_BATCH;
/** Each costs requests to a node, and after an import there may be thousands. */
const AWAITED_OWNERS_PER_ROUND = 50;
/** With a round every 10 s, enough for 36,000 owners a day, at one request a second. */
const ROUTINE_OWNERS_PER_ROUND = 5;
/** Under a day, so that a claim seldom has to ask the chain itself. */
const ROUTINE_SECONDS = 20 * 3600;

/**
 * Stakes that waited for the index to pass a block: doubted ones, and new ones, whose first reading
 * may have come from a fork or from a host that was behind.
 */
async function confirmAwaited(deps: Deps): Promise<void> {
  const { reached_block } = await queryOne<{ reached_block: number }>(
    deps.db,
    'select reached_block from game.follower',
  );
  const due = await deps.db.query<StakeRow>(
    `select * from game.stakes where verify_block <= $1 and ended_at is null
     order by verify_block, id limit ${STAKES_PER_READING}`,
    [reached_block],
  );
  const owners = [...new Set(due.map((stake) => stake.owner))];
  for (const owner of owners.slice(0, AWAITED_OWNERS_PER_ROUND)) {
    const own = due.filter((stake) => stake.owner === owner);
    await confirmOwnership(deps, owner, own, reached_block);
  }
}

/** The stakes of the owner who was confirmed longest ago, if it is time. */
function findOldest({ db, clock }: Deps): Promise<StakeRow[]> {
  const now = Math.floor(clock.game() / 1000);
  // One reading serves a whole wallet, so it also confirms stakes that are halfway to being due.
  return db.query(
    `select * from game.stakes
     where ended_at is null and verify_block is null and confirmed_at <= $2 and owner = (
       select owner from game.stakes
       where ended_at is null and verify_block is null and confirmed_at <= $1
       order by confirmed_at, id limit 1)
     order by confirmed_at, id limit ${STAKES_PER_READING}`,
    [now - ROUTINE_SECONDS, now - ROUTINE_SECONDS / 2],
  );
}

/** The index may leave out a transfer, so the chain confirms every stake about once a day. */
export async function verifyStakes(deps: Deps): Promise<void> {
  await confirmAwaited(deps);
  for (let owners = 0; owners < ROUTINE_OWNERS_PER_ROUND; owners++) {
    const stakes = await findOldest(deps);
    if (!stakes[0]) return;
    await confirmOwnership(deps, stakes[0].owner, stakes);
  }
}
