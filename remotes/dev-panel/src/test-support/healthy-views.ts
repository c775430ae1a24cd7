import { bananas } from '@bananas/domain/money/amount';
import { amountFields } from '@bananas/domain/wire/amount-twins';

export function amounts(wholes: Record<string, number>) {
  const fields = Object.entries(wholes).map(([name, whole]) => amountFields(name, bananas(whole)));
  return Object.assign({}, ...fields);
}

const PLENTY = { available: 90_000, max: 100_000 };

export function check(name: string, problem: string | null = null) {
  return { name, title: name, ok: !problem, problem, is_advice: false };
}

/** The `admin` function's answers, by view, for a game with nothing wrong. */
export const HEALTHY = {
  controls: {
    version: 7,
    signed: { withdrawals: 0, mints: 0 },
    staking_paused: false,
    features: [
      {
        name: 'staking',
        paused: false,
        ...amounts({ budget: 0, credited: 0 }),
        budget_setting: 'REWARD_POOL',
        settings: [],
      },
    ],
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
    year: [0, 90, 180, 270, 360].map((day) => ({
      day,
      ...amounts({ steady: 10 * day, halving: Math.min(day, 500) }),
    })),
  },
  health: {
    signers: [{ role: 'minter', account: 'minter', resources: { cpu: PLENTY, ram: null } }],
    indexes: [{ host: 'http://127.0.0.1:9', lag: 2 }],
    follower: { lag: 4, limit: 600 },
    worker: [{ step: 'moves', seconds_ago: 3, error: null }],
    unknown_payouts: [],
  },
  checks: { checks: [check('worker'), check('treasury')], seconds_ago: 4, webhook: null },
  queue: { version: 7, items: [], total: 0, refunds: [] },
  log: { actions: [], next: null },
  days: {
    days: [
      {
        day: '2030-01-01',
        active_collectors: 0,
        stakes: 0,
        withdrawals: 0,
        breeds: 0,
        burns: 0,
        ...amounts({ rewards: 0, withdrawn: 0, burned: 0 }),
      },
    ],
    next: null,
  },
  holders: { holders: [], owners: 0, power: 0 },
  releases: { releases: [] },
  users: { users: [], total: 0 },
};
