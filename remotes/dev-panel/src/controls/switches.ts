export const SWITCHES = [
  {
    field: 'staking_paused',
    activity: 'staking',
    effect: 'Stops stakes, claims and unstakes. Stakes keep earning.',
  },
  {
    field: 'withdrawals_paused',
    activity: 'withdrawals',
    effect: 'Refuses new ones, and sends none that wait.',
  },
  {
    field: 'mints_paused',
    activity: 'mints',
    effect: 'Refuses new orders and payments. Paid orders wait.',
  },
] as const;
