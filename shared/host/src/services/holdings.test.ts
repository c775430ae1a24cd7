import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { announceHoldings, holdingsStore, NO_CHANGES } from './holdings';

const child = { assetId: '7', templateId: 898502 };

beforeEach(() => {
  vi.useFakeTimers();
  holdingsStore.setState(NO_CHANGES);
});
afterEach(() => vi.useRealTimers());

test('lists an NFT once, however often it is announced', () => {
  announceHoldings({ gained: [child] });
  announceHoldings({ gained: [{ ...child }] });
  expect(holdingsStore.getState()).toEqual({ gained: [child], lost: [] });
});

test('an NFT that is burned just after its mint is no longer gained', () => {
  announceHoldings({ gained: [child] });
  announceHoldings({ lost: ['7'] });
  expect(holdingsStore.getState()).toEqual({ gained: [], lost: ['7'] });
});

test('leaves a gained NFT to the index after ten minutes', () => {
  announceHoldings({ gained: [child] });
  vi.advanceTimersByTime(10 * 60_000);
  expect(holdingsStore.getState().gained).toEqual([]);
});
