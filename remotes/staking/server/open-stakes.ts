import { formatAmount } from '@bananas/domain/amount';
import { earned, mostAccrual } from '@bananas/domain/rewards';
import type { Stakeable } from '@bananas/domain/staking-rules';
import { type Queryable, toJson } from '../database/database';
import { Refusal } from '../http/refusal';
import { changePool, type Pool } from './pool';
import { ageAt, type StakeRow } from './stake-row';

export interface NewStake extends Stakeable {
  nft_id: string;
  owner: string;
  template_id: number;
  staked_at: number;
  staked_block: number;
}

function lastStakes(tx: Queryable, nftIds: readonly string[]): Promise<StakeRow[]> {
  return tx.query(
    `select last.* from unnest($1::text[]) as asked (nft_id),
       lateral (select * from game.stakes where nft_id = asked.nft_id order by id desc limit 1) as last`,
    [nftIds],
  );
}

function stillStaked(last: StakeRow, owner: string): Refusal {
  return last.owner === owner
    ? new Refusal(409, 'already_staked', `NFT #${last.nft_id} is already staked.`)
    : new Refusal(
        409,
        'previous_stake_open',
        `The last owner's stake of NFT #${last.nft_id} ends once the transfer is final. Try again in a few minutes.`,
      );
}

function poolFull(nftId: string, needed: bigint, room: bigint): Refusal {
  return new Refusal(
    409,
    'pool_full',
    `The reward pool cannot cover NFT #${nftId}: it could earn ${formatAmount(needed, 2)} BANANAS, and ${formatAmount(room > 0n ? room : 0n, 2)} are left.`,
  );
}

/**
 * Opens stakes in order, and reserves the most that each can still earn.
 * The caller holds the pool's lock and gives each NFT once. Outcomes are by NFT id.
 */
export async function openStakes(
  tx: Queryable,
  pool: Pool,
  poolSize: bigint,
  wanted: readonly NewStake[],
  earnFrom: number = pool.now,
): Promise<{ pool: Pool; outcomes: Map<string, StakeRow | Refusal> }> {
  const earlier = await lastStakes(
    tx,
    wanted.map(({ nft_id }) => nft_id),
  );
  const lastByNft = new Map(earlier.map((stake) => [stake.nft_id, stake]));
  const outcomes = new Map<string, StakeRow | Refusal>();
  const admitted: (NewStake & Pick<StakeRow, 'prior_seconds' | 'reserved'>)[] = [];

  let room = poolSize - pool.paid - pool.reserved;
  for (const stake of wanted) {
    const last = lastByNft.get(stake.nft_id);
    const prior_seconds = last ? ageAt(last, last.settled_at) : 0;
    const reserved = earned(stake, mostAccrual(ageAt({ ...stake, prior_seconds }, earnFrom)));
    if (last?.ended_at === null) {
      outcomes.set(stake.nft_id, stillStaked(last, stake.owner));
    } else if (reserved > room) {
      outcomes.set(stake.nft_id, poolFull(stake.nft_id, reserved, room));
    } else {
      room -= reserved;
      admitted.push({ ...stake, prior_seconds, reserved });
    }
  }

  // Moves that the worker has followed since ownership was read came before these stakes.
  const opened = await tx.query<StakeRow>(
    `insert into game.stakes (nft_id, owner, template_id, kind, rarity, staked_at, prior_seconds,
       reserved, settled_at, staked_block, verify_block)
     select nft_id, owner, template_id, kind, rarity, staked_at, prior_seconds, reserved, $2::bigint,
       greatest(staked_block, reached_block), greatest(staked_block, reached_block) + 1
     from game.follower, jsonb_to_recordset($1) as new (nft_id text, owner text,
       template_id integer, kind text, rarity text, staked_at bigint, staked_block bigint,
       prior_seconds bigint, reserved numeric)
     returning *`,
    [toJson(admitted), earnFrom],
  );
  for (const stake of opened) outcomes.set(stake.nft_id, stake);
  const reserved = opened.map((stake) => stake.reserved);
  return { pool: await changePool(tx, pool, { joined: opened, reserved }), outcomes };
}
