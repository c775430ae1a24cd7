import { existsSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { pack } from '../test-support/packed-package';

test('the package is packed, once for all the tests that install it', async () => {
  test.setTimeout(600_000);
  expect(existsSync(await pack())).toBe(true);
});
