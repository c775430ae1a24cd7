import { defineSettings } from '@bananas/backend/input/parse-settings';
import { Count } from '@bananas/domain/wire/setting-values';
import { expect, test } from 'vitest';
import { createTestGame } from '../../src/test-support/test-game';
import * as v from 'valibot';

test('a feature reads its own setting, or its default when that is blank', () => {
  const shop = defineSettings({ SHOP_SIZE: v.optional(Count, '5') });
  expect(shop({ env: { SHOP_SIZE: ' 7 ' } })).toEqual({ SHOP_SIZE: 7 });
  expect(shop({ env: { SHOP_SIZE: ' ' } })).toEqual({ SHOP_SIZE: 5 });
});

test('the backend does not start on wrong settings of features, and names each', async () => {
  const env = { DRAW_DISTANCE: '0', ROULETTE_ACCOUNTS: 'No_Name', MIN_WITHDRAWAL: '1,5' };
  await expect(createTestGame({ env })).rejects.toThrow(
    /MIN_WITHDRAWAL must be an amount.*; DRAW_DISTANCE must be at least 1; ROULETTE_ACCOUNTS/,
  );
});
