import { CONTROL_NAMES, type ControlsAnswer, type ControlsChange } from '../contract/admin';
import { amountFields } from '@bananas/domain/wire/amount-twins';
import type * as v from 'valibot';
import { readControls } from '@bananas/backend/controls/controls';
import { withdrawnToday } from '@bananas/backend/controls/withdrawn-today';
import { type Database, type Queryable, queryOne } from '@bananas/backend/database/database';
import type { Deps } from '@bananas/backend/deps';
import { currentVersion, writeInOrder } from './write-in-order';

const NO_CAP = { daily_withdrawal_cap: null, daily_withdrawal_cap_units: null };

function countSigned(db: Queryable): Promise<ControlsAnswer['signed']> {
  return queryOne(
    db,
    `select count(*) filter (where kind = 'withdrawal') as withdrawals,
       count(*) filter (where kind = 'mint') as mints
     from game.broadcasts join game.jobs on jobs.id = job_id where broadcasts.state = 'live'`,
  );
}

export async function describeControls({
  db,
  clock,
}: Deps): Promise<v.InferInput<typeof ControlsAnswer>> {
  const version = await currentVersion(db);
  const {
    staking_paused,
    withdrawals_paused,
    mints_paused,
    daily_withdrawal_cap: cap,
  } = await readControls(db);
  return {
    version,
    signed: await countSigned(db),
    staking_paused,
    withdrawals_paused,
    mints_paused,
    ...(cap === null ? NO_CAP : amountFields('daily_withdrawal_cap', cap)),
    ...amountFields('withdrawn', await withdrawnToday(db, clock)),
  };
}

async function setControls(
  db: Queryable,
  change: v.InferOutput<typeof ControlsChange>,
): Promise<void> {
  const cap = change.daily_withdrawal_cap;
  await db.query(
    `update game.controls set
       staking_paused = coalesce($1, staking_paused),
       withdrawals_paused = coalesce($2, withdrawals_paused),
       mints_paused = coalesce($3, mints_paused),
       daily_withdrawal_cap = case when $4 then $5::numeric else daily_withdrawal_cap end`,
    [
      change.staking_paused ?? null,
      change.withdrawals_paused ?? null,
      change.mints_paused ?? null,
      cap !== undefined,
      cap?.toString() ?? null,
    ],
  );
}

export function changeControls(
  db: Database,
  change: v.InferOutput<typeof ControlsChange>,
): Promise<void> {
  const subjects = CONTROL_NAMES.filter((name) => change[name] !== undefined);
  return writeInOrder(db, {
    subjects,
    basedOn: change.based_on,
    async isDone(tx) {
      const held = await readControls(tx);
      return subjects.every((name) => held[name] === change[name]);
    },
    run: (tx) => setControls(tx, change),
  });
}
