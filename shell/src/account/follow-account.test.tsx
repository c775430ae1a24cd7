import { announceHoldings, FOLLOWS_HOLDINGS } from '@bananas/host';
import { DISCONNECTED, holdingsStore, walletStore } from '@bananas/host/shell';
import { beforeEach, expect, test } from 'vitest';
import { departureStore, followAccount } from './follow-account';
import { queryClient } from './query-client';

followAccount();

beforeEach(() => {
  walletStore.setState(DISCONNECTED);
  departureStore.setState(0);
  queryClient.setQueryData(['stakes'], 'some');
});

test('a first connection disturbs nothing', () => {
  walletStore.setState({ account: 'alice' });
  expect(queryClient.getQueryData(['stakes'])).toBe('some');
  expect(departureStore.getState()).toBe(0);
});

test.each([null, 'bob'])('nothing of an account is left when it gives way to %s', (next) => {
  walletStore.setState({ account: 'alice' });
  announceHoldings({ lost: ['7'] });
  walletStore.setState({ account: next });
  expect(queryClient.getQueryData(['stakes'])).toBeUndefined();
  expect(holdingsStore.getState().lost).toEqual([]);
  expect(departureStore.getState()).toBe(1);
});

test('an announcement makes stale only the queries that follow holdings', async () => {
  await queryClient.fetchQuery({ queryKey: ['nfts'], queryFn: () => [], meta: FOLLOWS_HOLDINGS });
  announceHoldings();
  expect(queryClient.getQueryState(['nfts'])?.isInvalidated).toBe(true);
  expect(queryClient.getQueryState(['stakes'])?.isInvalidated).toBe(false);
});
