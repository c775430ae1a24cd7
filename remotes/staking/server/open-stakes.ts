import { type Queryable, Refusal, spareNfts } from '@bananas/backend';
import { formatAmount } from '@bananas/domain/money/amount';
import { toJson } from '@bananas/domain/wire/to-json';
import { owedLine, type Reserving } from '../contract/parents-reserve';
import type { Pool } from '../contract/pool';
import { earned, mostAccrual } from '../contract/rewards';
import { ageAt, type Stakeable } from '../contract/staking-rules';
import { changePool, poolAfter } from './pool';
import type { StakeRow } from './stake-row';
import { valueStakes } from './value-stakes';

export interface NewStake extends Stakeable {
  nft_id: string;
  owner: string;
  template_id: number;
  staked_at: number;
  staked_block: number;
}

export function lastStakes(tx: Queryable, nftIds: readonly string[]): Promise<StakeRow[]> {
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
 * Opens stakes in order, and reserves the most that they can still earn.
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
  const candidates = wanted.map((stake) => {
    const last = lastByNft.get(stake.nft_id);
    const prior_seconds = last ? ageAt(last, last.settled_at) : 0;
    return { ...stake, prior_seconds, settled_at: earnFrom, accrual: 0n, paid: 0n };
  });

  const admitted: (NewStake & Reserving)[] = [];
  let planned = poolAfter(pool, []);
  for (const { stake, accrual } of await valueStakes(tx, candidates, () => pool.now)) {
    const last = lastByNft.get(stake.nft_id);
    const after = {
      ...stake,
      reserved: earned(stake, mostAccrual(ageAt(stake, earnFrom))),
      ...owedLine(stake, { ...pool, accrual, paid: 0n, age: ageAt(stake, pool.now) }),
    };
    const next = poolAfter(planned, [{ after }]);
    const room = poolSize - planned.paid - planned.reserved;
    const needed = next.reserved - planned.reserved;
    if (last?.ended_at === null) {
      outcomes.set(stake.nft_id, stillStaked(last, stake.owner));
    } else if (needed > room) {
      outcomes.set(stake.nft_id, poolFull(stake.nft_id, needed, room));
    } else {
      planned = next;
      admitted.push(after);
    }
  }

  // Transfers that the worker has followed since ownership was read came before these stakes.
  const opened = await tx.query<StakeRow>(
    `insert into game.stakes (nft_id, owner, template_id, kind, rarity, staked_at, prior_seconds,
       reserved, owed_slope, owed_base, halves_at, settled_at, confirmed_at, staked_block, verify_block)
     select nft_id, owner, template_id, kind, rarity, staked_at, prior_seconds,
       reserved, owed_slope, owed_base, halves_at, $2::bigint, $2::bigint,
       greatest(staked_block, reached_block), greatest(staked_block, reached_block) + 1
     from game.transfer_follower, jsonb_to_recordset($1) as new (nft_id text, owner text,
       template_id integer, kind text, rarity text, staked_at bigint, staked_block bigint,
       prior_seconds bigint, reserved numeric, owed_slope numeric, owed_base numeric,
       halves_at bigint)
     returning *`,
    [toJson(admitted), earnFrom],
  );
  for (const stake of opened) outcomes.set(stake.nft_id, stake);
  await spareNfts(
    tx,
    opened.map(({ owner, nft_id }) => ({ account: owner, id: nft_id })),
  );
  return {
    pool: await changePool(
      tx,
      pool,
      opened.map((after) => ({ after })),
    ),
    outcomes,
  };
}
