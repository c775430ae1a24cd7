import { defineStep, type Deps } from '@bananas/backend';
import { toJson } from '@bananas/domain/wire/to-json';
import { owedLine } from '../../contract/parents-reserve';
import { ageAt } from '../../contract/staking-rules';
import { changePool, lockPool } from '../pool';
import type { StakeRow } from '../stake-row';
import { valueStakes } from '../value-stakes';

const STAKES_PER_ROUND = 500;
const HALVED = `from game.stakes where ended_at is null and kind = 'parent' and halves_at <= $1`;

async function hasHalved({ db, clock }: Deps): Promise<boolean> {
  const now = Math.floor(clock.game() / 1000);
  return (await db.query(`select ${HALVED} limit 1`, [now])).length > 0;
}

/** Gives the pool back what halved parents will not earn. It changes nobody's reward. */
export default defineStep({
  hasWork: hasHalved,
  async run(deps) {
    const { db, clock } = deps;
    if (!(await hasHalved(deps))) return;

    await db.transaction(async (tx) => {
      const pool = await lockPool(tx, clock);
      const stakes = await tx.query<StakeRow>(
        `select * ${HALVED} order by halves_at, id limit ${STAKES_PER_ROUND}`,
        [pool.now],
      );
      const changes = (await valueStakes(tx, stakes, () => pool.now)).map(({ stake, accrual }) => {
        const line = owedLine(stake, {
          ...pool,
          accrual,
          paid: stake.paid,
          age: ageAt(stake, pool.now),
        });
        return { before: stake, after: { ...stake, ...line } };
      });
      await tx.query(
        `update game.stakes
         set owed_slope = new.owed_slope, owed_base = new.owed_base, halves_at = new.halves_at
         from jsonb_to_recordset($1)
           as new (id bigint, owed_slope numeric, owed_base numeric, halves_at bigint)
         where stakes.id = new.id and stakes.id = any($2::bigint[])`,
        [toJson(changes.map(({ after }) => after)), stakes.map(({ id }) => id)],
      );
      await changePool(tx, pool, changes);
    });
  },
});
