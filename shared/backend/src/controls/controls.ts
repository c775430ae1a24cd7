import { pauseSwitchOf } from '@bananas/domain/wire/operator';
import type { Deps } from '../deps/deps';
import { type Queryable, queryOne } from '../database/database';
import { Refusal } from '../errors/refusal';

export interface Controls {
  withdrawals_paused: boolean;
  mints_paused: boolean;
  /** The most that everyone together may withdraw in any 24 hours. Null for no cap. */
  daily_withdrawal_cap: bigint | null;
  /** Payouts on chain that this database did not sign. While there are any, nothing is signed. */
  unknown_payouts: number;
}

/** The platform's own switches. Each feature has one more. */
export type Switch = 'withdrawals' | 'mints';

const PAUSED: Record<Switch, { code: string; message: string }> = {
  withdrawals: {
    code: 'withdrawals_paused',
    message: 'Withdrawals are paused for now. Your balance is safe.',
  },
  mints: { code: 'mints_paused', message: 'Minting is paused for now. Please try again later.' },
};

export function readControls(db: Queryable): Promise<Controls> {
  return queryOne(
    db,
    `select withdrawals_paused, mints_paused, daily_withdrawal_cap,
       (select count(*) from game.unknown_payouts where not resolved) as unknown_payouts
     from game.controls`,
  );
}

function refuseIfUnknownPayouts({ unknown_payouts }: Controls): void {
  if (unknown_payouts === 0) return;
  throw new Refusal(
    503,
    'signing_stopped',
    'Payouts have stopped: the chain shows payouts that the database does not know, as after a ' +
      'restore from a backup. They resume once the operator has run an audit.',
  );
}

export async function requireSigningAllowed(db: Queryable): Promise<void> {
  refuseIfUnknownPayouts(await readControls(db));
}

export async function requireRunning(db: Queryable, name: Switch): Promise<Controls> {
  const controls = await readControls(db);
  if (controls[`${name}_paused`]) throw new Refusal(503, PAUSED[name].code, PAUSED[name].message);
  refuseIfUnknownPayouts(controls);
  return controls;
}

export async function requireFeatureRunning({ db, feature }: Deps): Promise<void> {
  const [paused] = await db.query<{ pause_notice: string | null }>(
    'select pause_notice from game.features where name = $1 and paused',
    [feature],
  );
  if (!paused) return;
  const message = paused.pause_notice ?? 'This is paused for now. Please try again later.';
  throw new Refusal(503, pauseSwitchOf(feature), message);
}
