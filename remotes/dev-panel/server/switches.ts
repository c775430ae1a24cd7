import type { ControlsAnswer, ControlsChange } from '../contract/admin';
import { amountFields } from '@bananas/domain/wire/amount-twins';
import type * as v from 'valibot';
import { readControls } from '@bananas/backend/controls/controls';
import { withdrawnToday } from '@bananas/backend/controls/withdrawn-today';
import type { Queryable } from '@bananas/backend/database/database';
import type { Deps } from '@bananas/backend/deps';

const NO_CAP = { daily_withdrawal_cap: null, daily_withdrawal_cap_units: null };

export async function describeControls({
  db,
  clock,
}: Deps): Promise<v.InferInput<typeof ControlsAnswer>> {
  const {
    staking_paused,
    withdrawals_paused,
    mints_paused,
    daily_withdrawal_cap: cap,
  } = await readControls(db);
  return {
    staking_paused,
    withdrawals_paused,
    mints_paused,
    ...(cap === null ? NO_CAP : amountFields('daily_withdrawal_cap', cap)),
    ...amountFields('withdrawn', await withdrawnToday(db, clock)),
  };
}

export async function changeControls(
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
