import { bananas, sumUnits } from '@bananas/domain/money/amount';
import { DAY_SECONDS } from '@bananas/domain/time';
import { POWER_FLOOR } from '../../contract/staking-rules';
import { describe, expect, it } from 'vitest';
import { pendingAt, type ActiveStake } from './active-stake';
import { totalPending, totalsOf } from './totals';

function stake(fields: Partial<ActiveStake>): ActiveStake {
  const base = { id: '1', nftId: '1', unlockAt: 0, asOf: 0, age: 0, pending: bananas(1) };
  return { kind: 'land', rarity: 'common', ...base, ...fields };
}

describe('totalsOf', () => {
  it('grows as the stakes would one by one, to within a unit a stake', () => {
    const stakes = [
      stake({ kind: 'parent', rarity: 'mythic', asOf: 50, age: 40 * DAY_SECONDS }),
      stake({ rarity: 'epic' }),
    ];
    const power = 3 * POWER_FLOOR;
    const exact = sumUnits(stakes.map((each) => pendingAt(each, 3600, power)));
    const gap = exact - totalPending(totalsOf(stakes, 0, power), 3600);
    expect(Math.abs(Number(gap))).toBeLessThanOrEqual(2);
  });

  it.each([
    ['halves', { age: 30 * DAY_SECONDS - 7 }, 7, { perDay: bananas(50) }],
    ['unlocks', { unlockAt: 90 }, 90, { unlocked: { length: 1 } }],
    ['reaches the smallest claim', { pending: 0n }, 9, { claimable: { length: 1 } }],
  ])('runs out the second that a stake %s', (_, fields, second, change) => {
    const at = (time: number) => totalsOf([stake(fields)], time, POWER_FLOOR);
    expect(at(0).validUntil).toBe(second);
    expect(at(second - 1)).not.toMatchObject(change);
    expect(at(second)).toMatchObject(change);
  });

  it('counts a halving that has passed since a stake was read', () => {
    const { pending } = totalsOf([stake({ pending: 0n })], 32 * DAY_SECONDS, POWER_FLOOR);
    expect(pending).toBe(bananas(3100));
  });

  it('offers no stake that the server has yet to confirm', () => {
    const totals = totalsOf([stake({ id: undefined })], 0, POWER_FLOOR);
    expect(totals).toMatchObject({ claimable: [], unlocked: [], perDay: bananas(100) });
  });
});
