import { bananas } from '@bananas/domain/amount';
import { amountFields } from '@bananas/domain/wire/amount-twins';

export function amounts(wholes: Record<string, number>) {
  const fields = Object.entries(wholes).map(([name, whole]) => amountFields(name, bananas(whole)));
  return Object.assign({}, ...fields);
}

export const PLENTY = { available: 900, max: 1000 };

/** The `admin` function's answers, by view, for a game with nothing wrong. */
export const HEALTHY = {
  controls: {
    staking_paused: false,
    withdrawals_paused: false,
    mints_paused: false,
    daily_withdrawal_cap: null,
    daily_withdrawal_cap_units: null,
    ...amounts({ withdrawn: 50 }),
  },
  funds: {
    ...amounts({ owed: 100, unclaimed: 20, per_day: 10 }),
    treasury: { ...amounts({ balance: 1120, spare: 1000 }), days_left: 100 },
    pool: { ...amounts({ size: 10_000, remainder: 9000, room: 8000 }), days_left: 900 },
    stakes: 3,
  },
  health: {
    signers: [{ role: 'minter', account: 'minter', resources: { cpu: PLENTY, ram: null } }],
    indexes: [{ host: 'http://127.0.0.1:9', lag: 2 }],
    follower: { lag: 4, limit: 600 },
    worker: [{ step: 'moves', seconds_ago: 3, error: null }],
    unknown_payouts: [],
  },
  queue: { items: [], total: 0 },
  users: { users: [], total: 0 },
};
