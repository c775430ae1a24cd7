import { bananas } from '@bananas/domain/money/amount';
import { MAX_SUPPLY, REWARD_POOL } from '@bananas/staking/contract/staking-rules';

interface Share {
  label: string;
  /** With at most two decimals. */
  percent: number;
}

interface Slice extends Share {
  units: bigint;
  /** Where it begins, in percent of the whole. */
  start: number;
  colour: string;
}

export interface Supply {
  units: bigint;
  slices: Slice[];
}

interface OwnSupply {
  /** In whole BANANAS. */
  maxSupply?: number | undefined;
  split?: Share[] | undefined;
}

const rewards = Number((REWARD_POOL * 100n) / MAX_SUPPLY);

const USUAL_SPLIT: Share[] = [
  { label: 'Staking rewards', percent: rewards },
  { label: 'Team and development', percent: 100 - rewards },
];

const COLOURS = ['banana', 'berry', 'leaf', 'mango', 'sky', 'paper'];

export function splitSupply({ maxSupply, split = USUAL_SPLIT }: OwnSupply = {}): Supply {
  const units = maxSupply === undefined ? MAX_SUPPLY : bananas(maxSupply);
  const slices = split.map(({ label, percent }, at) => ({
    label,
    percent,
    units: (units * BigInt(Math.round(percent * 100))) / 10_000n,
    start: split.slice(0, at).reduce((sum, before) => sum + before.percent, 0),
    colour: `var(--${COLOURS[at % COLOURS.length]})`,
  }));
  return { units, slices };
}
