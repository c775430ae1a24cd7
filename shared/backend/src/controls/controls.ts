import { type Queryable, queryOne } from '../database/database';
import { Refusal } from '../http/refusal';

export interface Controls {
  staking_paused: boolean;
  withdrawals_paused: boolean;
  mints_paused: boolean;
  /** The most that everyone together may withdraw in any 24 hours. Null for no cap. */
  daily_withdrawal_cap: bigint | null;
  /** Payouts on chain that this database did not sign. While there are any, nothing is signed. */
  unknown_payouts: number;
}

export type Activity = 'staking' | 'withdrawals' | 'mints';

const PAUSED: Record<Activity, { code: string; message: string }> = {
  staking: {
    code: 'staking_paused',
    message: 'Staking is paused for now. Your stakes keep earning.',
  },
  withdrawals: {
    code: 'withdrawals_paused',
    message: 'Withdrawals are paused for now. Your balance is safe.',
  },
  mints: { code: 'mints_paused', message: 'Minting is paused for now. Please try again later.' },
};

export function readControls(db: Queryable): Promise<Controls> {
  return queryOne(
    db,
    `select staking_paused, withdrawals_paused, mints_paused, daily_withdrawal_cap,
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

export function pausedRefusal(activity: Activity): Refusal {
  const { code, message } = PAUSED[activity];
  return new Refusal(503, code, message);
}

export async function requireRunning(db: Queryable, activity: Activity): Promise<Controls> {
  const controls = await readControls(db);
  if (controls[`${activity}_paused`]) throw pausedRefusal(activity);
  if (activity !== 'staking') refuseIfUnknownPayouts(controls);
  return controls;
}
