import { pauseSwitchOf } from '@bananas/domain/wire/operator';
import type { ControlsAnswer } from '../../contract/admin';

export interface PauseSwitch {
  field: `${string}_paused`;
  /** What it pauses. */
  name: string;
  paused: boolean;
  effect: string;
  /** How many jobs can still land. */
  signed: number;
}

const STAKING_EFFECT = 'Stops stakes, claims and unstakes. Stakes keep earning.';
const FEATURE_EFFECT = 'Refuses its actions. What is paid for is still served.';

/** The platform's two, and one for each feature that has actions. */
export function listSwitches(controls: ControlsAnswer): PauseSwitch[] {
  const { withdrawals_paused, mints_paused, signed, features } = controls;
  const switches = [
    {
      name: 'withdrawals',
      paused: withdrawals_paused,
      effect: 'Refuses new ones, and sends none that wait.',
      signed: signed.withdrawals,
    },
    {
      name: 'mints',
      paused: mints_paused,
      effect: 'Refuses new orders and payments. Paid orders wait.',
      signed: signed.mints,
    },
    ...features.flatMap(({ name, paused }) =>
      paused === null
        ? []
        : { name, paused, effect: name === 'staking' ? STAKING_EFFECT : FEATURE_EFFECT, signed: 0 },
    ),
  ];
  return switches.map((each) => ({ ...each, field: pauseSwitchOf(each.name) }));
}
