import { expect, type Locator } from '@playwright/test';

async function edges(locator: Locator) {
  const { y = NaN, height = NaN } = (await locator.boundingBox()) ?? {};
  return { top: y, bottom: y + height };
}

export async function expectAbove(upper: Locator, lower: Locator) {
  const gap = async () => (await edges(lower)).top - (await edges(upper)).bottom;
  await expect.poll(gap).toBeGreaterThanOrEqual(-1);
}
