import type { Database } from '@bananas/backend/database/database';
import { interleave } from '../interleave';
import { type Measure, ratio } from '../measure';
import { type BenchGame, CALLERS } from './bench-game';
import { callStaking } from './call-staking';
import { ownerName } from './table-growth';

const CLAIMS_PER_CALLER = 25;

/** A claim's locks and writes with no reading, parsing or arithmetic around them. */
function claimAsBareSql(db: Database, owner: string, stakeId: string): Promise<void> {
  const key = [owner, crypto.randomUUID()];
  return db.transaction(async (tx) => {
    await tx.query(`insert into game.requests values ($1, $2, '', null, now())`, key);
    await tx.query('select from game.pool for update');
    await tx.query('update game.stakes set reserved = reserved where id = $1', [stakeId]);
    await tx.query('update game.pool set paid = paid + 1');
    await tx.query(
      `insert into game.ledger (from_account, to_account, amount, kind, at)
       values ('@treasury', $1, 1, 'claim', now())`,
      [owner],
    );
    await tx.query(
      `update game.requests set result = '{}' where account = $1 and request_id = $2`,
      key,
    );
  });
}

export async function measureClaimRate(game: BenchGame): Promise<Measure> {
  const owners = Array.from({ length: CALLERS }, (_, index) => ownerName(index));
  // Among 100,000, a parent would not earn the minimum between two claims.
  const stakeIds = await game.addStakes(owners, 'land');
  const callers = await Promise.all(
    owners.map(async (owner, index) => ({
      owner,
      stake_id: stakeIds[index] ?? '',
      token: await game.tokenOf(owner),
    })),
  );

  const medianOf = await interleave(['handler', 'sql'], async (side) => {
    const started = performance.now();
    await Promise.all(
      callers.map(async ({ owner, stake_id, token }) => {
        for (let count = 0; count < CLAIMS_PER_CALLER; count++) {
          if (side === 'sql') await claimAsBareSql(game.backend.deps.db, owner, stake_id);
          else await callStaking(game.backend, { token, body: { action: 'claim', stake_id } });
        }
      }),
    );
    return { perSecond: (CALLERS * CLAIMS_PER_CALLER * 1000) / (performance.now() - started) };
  });
  return {
    name: `Claims a second with ${CALLERS} callers, bare SQL against the handler`,
    ...ratio(medianOf('sql', 'perSecond'), medianOf('handler', 'perSecond'), 'a second'),
  };
}
