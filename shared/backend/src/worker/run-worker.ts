import { errorMessage } from '@bananas/domain/errors';
import { DAY_SECONDS } from '@bananas/domain/staking-rules';
import { requireSigningAllowed } from '../controls/controls';
import type { Deps } from '../deps';
import { driveOrder } from '../orders/drive-order';
import { findMintedIds } from '../orders/find-minted-ids';
import { followPayment } from '../orders/follow-payment';
import { checkPayouts } from '../outbox/check-payouts';
import { driveJob } from '../outbox/drive-job';
import { followMoves } from '../staking/follow-moves';
import { verifyStakes } from '../staking/verify-stakes';

const ITEMS_PER_STEP = 50;
const UNPAID_ORDER_KEPT_MS = DAY_SECONDS * 1000;

type Step = (deps: Deps) => Promise<void>;

/** Works on each id that `select` finds due. One that fails does not hold up the others. */
function forEachDue(select: string, work: (deps: Deps, id: string) => Promise<void>): Step {
  return async (deps) => {
    const failures: unknown[] = [];
    for (const { id } of await deps.db.query<{ id: string }>(`${select} limit ${ITEMS_PER_STEP}`)) {
      await work(deps, id).catch((error: unknown) => failures.push(error));
    }
    if (failures.length > 0) throw failures[0];
  };
}

async function guardPayouts(deps: Deps): Promise<void> {
  await checkPayouts(deps, 'withdrawal');
  await checkPayouts(deps, 'mint');
  await requireSigningAllowed(deps.db);
}

async function sweep({ db, clock }: Deps): Promise<void> {
  const now = clock.real();
  await db.query('delete from game.nonces where expires_at < $1', [new Date(now)]);
  await db.query('delete from game.rate_limits where minute < $1', [Math.floor(now / 60_000)]);
  await db.query(
    `delete from game.orders where state = 'open' and expires_at < $1
       and not exists (select from game.broadcasts where order_id = orders.id)`,
    [new Date(now - UNPAID_ORDER_KEPT_MS)],
  );
}

const STEPS: Record<string, Step> = {
  moves: followMoves,
  ownership: verifyStakes,
  payouts: guardPayouts,
  payments: forEachDue(
    `select txid as id from game.broadcasts
     where state = 'live' and order_id is not null order by due_at`,
    followPayment,
  ),
  draws: forEachDue(`select id from game.orders where state = 'paid' order by number`, driveOrder),
  jobs: forEachDue(`select id from game.jobs where state = 'pending' order by due_at`, driveJob),
  minted_ids: findMintedIds,
  sweep,
};

/** Runs every step once, and gives each one's error or null. Rounds may overlap. */
export async function runWorker(deps: Deps): Promise<Record<string, string | null>> {
  const errors: Record<string, string | null> = {};
  for (const [name, step] of Object.entries(STEPS)) {
    errors[name] = await step(deps).then(() => null, errorMessage);
  }
  await deps.db.query(
    `insert into game.worker_steps (name, error, ran_at)
     select key, value, $2 from json_each_text($1)
     on conflict (name) do update set error = excluded.error, ran_at = excluded.ran_at`,
    [JSON.stringify(errors), new Date(deps.clock.real())],
  );
  return errors;
}
