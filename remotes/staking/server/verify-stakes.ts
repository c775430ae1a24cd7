import type { Deps } from '@bananas/backend';
import { SAFE_PAGE_SIZE } from '@bananas/clients/nft-index/query-index';
import { noteReading, readChain } from './confirm-ownership';
import { findReturned } from './find-returned';
import { resolveDoubts } from './resolve-doubts';
import type { StakeRow } from './stake-row';

/** Bounds the step's CPU. With a round every 20 s, 10 million stakes can be confirmed a day. */
const STAKES_PER_ROUND = 2500;
/** Each costs requests to a node, and after an import there may be thousands. */
const NEW_OWNERS_PER_ROUND = 50;
/** Each costs three requests to every index host. */
const DOUBTED_OWNERS_PER_ROUND = 3;
/** Enough for 6,000 owners at rest. With a round every 20 s, for 18,000, at a request every two seconds. */
const ROUTINE_OWNERS_PER_ROUND = 5;
const ROUTINE_SECONDS = 20 * 3600;
/** Rounds at rest have fallen behind when a stake has waited this long. */
const OVERDUE_SECONDS = ROUTINE_SECONDS + 3600;
/** The follower gains about this many in a rest. */
const SOON_BLOCKS = 120;
/** No wallet is begun after the first, and the second frees the work of a round that died. */
const WORK_MS = 10_000;
const TURN_MS = 30_000;

/** The one round that is confirming ownership. */
interface Turn {
  deps: Deps;
  followedBlock: number;
  endsAt: number;
  stakesLeft: number;
}

function isOver({ deps, endsAt, stakesLeft }: Turn): boolean {
  return stakesLeft <= 0 || deps.clock.real() >= endsAt || !deps.budget.allows('other');
}

/** Stakes that waited for the index to pass a block, by owner. */
async function findAwaited(
  turn: Turn,
  doubted: boolean,
  most: { owners: number; stakes: number },
): Promise<[string, StakeRow[]][]> {
  const due = await turn.deps.db.query<StakeRow>(
    `select * from game.stakes where verify_block <= $1 and ended_at is null and doubted = $2
     order by verify_block, id limit $3`,
    [turn.followedBlock, doubted, most.stakes],
  );
  const owners = [...new Set(due.map(({ owner }) => owner))].slice(0, most.owners);
  return owners.map((owner) => [owner, due.filter((stake) => stake.owner === owner)]);
}

async function confirm(
  turn: Turn,
  owner: string,
  stakes: readonly StakeRow[],
  returned: readonly number[] = [],
): Promise<void> {
  const { deps, followedBlock } = turn;
  turn.stakesLeft -= stakes.length;
  const reading = await readChain(deps, owner, stakes);
  const held = reading.held.filter((id) => !returned.includes(id));
  const missing = [...reading.missing, ...returned];
  await noteReading(deps, owner, { ...reading, held, missing }, followedBlock);
}

/** The stakes of the owner who was confirmed longest ago, if it is time. */
function findOldest({ deps, stakesLeft }: Turn): Promise<StakeRow[]> {
  const now = Math.floor(deps.clock.game() / 1000);
  // One reading serves a whole wallet, so it also confirms stakes that are halfway to being due.
  return deps.db.query(
    `select * from game.stakes
     where ended_at is null and verify_block is null and confirmed_at <= $2 and owner = (
       select owner from game.stakes
       where ended_at is null and verify_block is null and confirmed_at <= $1
       order by confirmed_at, id limit 1)
     order by confirmed_at, id limit $3`,
    [now - ROUTINE_SECONDS, now - ROUTINE_SECONDS / 2, stakesLeft],
  );
}

async function takeTurn(turn: Turn): Promise<void> {
  const doubts = { owners: DOUBTED_OWNERS_PER_ROUND, stakes: SAFE_PAGE_SIZE };
  for (const [owner, stakes] of await findAwaited(turn, true, doubts)) {
    if (isOver(turn)) return;
    await resolveDoubts(turn.deps, owner, stakes, turn.followedBlock);
  }
  // A new stake's first reading may have come from a fork, or from a host that was behind.
  const fresh = { owners: NEW_OWNERS_PER_ROUND, stakes: turn.stakesLeft };
  for (const [owner, stakes] of await findAwaited(turn, false, fresh)) {
    if (isOver(turn)) return;
    await confirm(turn, owner, stakes);
  }
  for (let owners = 0; owners < ROUTINE_OWNERS_PER_ROUND && !isOver(turn); owners++) {
    const stakes = await findOldest(turn);
    const owner = stakes[0]?.owner;
    if (!owner) return;
    const returned = await findReturned(turn.deps, owner, stakes, turn.followedBlock);
    await confirm(turn, owner, stakes, returned);
  }
}

/** Whether a stake awaits a block that the follower is about to pass, or its daily reading is overdue. */
export async function hasStakesToVerify({ db, clock }: Deps): Promise<boolean> {
  const found = await db.query(
    `select from game.stakes where ended_at is null
       and verify_block <= (select reached_block + ${SOON_BLOCKS} from game.transfer_follower)
     union all
     select from game.stakes where ended_at is null and verify_block is null and confirmed_at <= $1
     limit 1`,
    [Math.floor(clock.game() / 1000) - OVERDUE_SECONDS],
  );
  return found.length > 0;
}

/** The index may leave out a transfer, so the chain confirms every stake about once a day. */
export async function verifyStakes(deps: Deps): Promise<void> {
  const { db, clock } = deps;
  const now = clock.real();
  const until = new Date(now + TURN_MS);
  const [taken] = await db.query<{ reached_block: number }>(
    `update game.transfer_follower set confirming_until = $2 where confirming_until <= $1
     returning reached_block`,
    [new Date(now), until],
  );
  if (!taken) return;
  try {
    const limits = { endsAt: now + WORK_MS, stakesLeft: STAKES_PER_ROUND };
    await takeTurn({ deps, followedBlock: taken.reached_block, ...limits });
  } finally {
    await db.query(
      `update game.transfer_follower set confirming_until = 'epoch' where confirming_until = $1`,
      [until],
    );
  }
}
