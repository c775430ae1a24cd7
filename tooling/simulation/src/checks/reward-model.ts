/*
 * The reward rules a second time, in exact fractions. It shares no code and no constant with the
 * backend's integer form, so that one mistake cannot be in both.
 */

const MONTH = 30 * 24 * 3600;
const MONTHS = 120;
const POWER_FLOOR = 1_000_000n;
const UNITS_A_MONTH = 5_000_000n * 100_000_000n;

const PARENT_WEIGHTS = [
  [898502, 200],
  [898503, 100],
  [898504, 400],
  [898508, 800],
  [898506, 1600],
  [898507, 3200],
] as const;
const LAND_DAILY = [100, 180, 320, 550, 900, 1500];

export interface Earner {
  weight: bigint;
  isParent: boolean;
}

export const EARNERS = new Map<number, Earner>([
  ...PARENT_WEIGHTS.map(
    ([id, weight]) => [id, { weight: BigInt(weight), isParent: true }] as const,
  ),
  ...LAND_DAILY.map(
    (daily, rank) => [898533 + rank, { weight: BigInt(6 * daily), isParent: false }] as const,
  ),
]);

/** From `at` on, the parents' power is greater by `weight`. */
export interface PowerChange {
  at: number;
  weight: bigint;
}

/** Staked from `start` to `end` by an NFT that had been staked for `age` seconds before. */
export interface Span {
  start: number;
  end: number;
  age: number;
}

function gcd(a: bigint, b: bigint): bigint {
  return b === 0n ? a : gcd(b, a % b);
}

/** Gives what a span earns in units, rounded down once at the very end. */
export function createRewardModel(changes: PowerChange[]): (nft: Earner, span: Span) => bigint {
  const powers = new Map([[0, POWER_FLOOR]]);
  let power = 0n;
  for (const { at, weight } of changes.toSorted((a, b) => a.at - b.at)) {
    power += weight;
    powers.set(at, power > POWER_FLOOR ? power : POWER_FLOOR);
  }
  // Every 1/power is a whole multiple of 1/scale.
  const scale = [...powers.values()].reduce((all, each) => (all / gcd(all, each)) * each);

  const steps: { at: number; share: bigint; sum: bigint }[] = [];
  const diluted = (time: number): bigint => {
    const step = steps.findLast(({ at }) => at <= time);
    return step ? step.sum + step.share * BigInt(time - step.at) : 0n;
  };
  for (const [at, each] of powers) steps.push({ at, share: scale / each, sum: diluted(at) });
  const undiluted = (time: number): bigint => (scale / POWER_FLOOR) * BigInt(time);

  return ({ weight, isParent }, { start, end, age }) => {
    const shareUntil = isParent ? diluted : undiluted;
    let sum = 0n;
    for (let month = Math.floor(age / MONTH); month < MONTHS; month++) {
      const from = Math.max(start, start - age + month * MONTH);
      const to = Math.min(end, start - age + (month + 1) * MONTH);
      if (to <= from) break;
      sum += (shareUntil(to) - shareUntil(from)) * 2n ** BigInt(MONTHS - month);
    }
    return (UNITS_A_MONTH * weight * sum) / (BigInt(MONTH) * scale * 2n ** BigInt(MONTHS));
  };
}
