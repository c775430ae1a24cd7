import type { Page } from '@playwright/test';

export interface Line {
  /** Added to each request. */
  latencyMs: number;
  /** Shared by all requests, and unlimited when left out. */
  bitsPerSecond?: number;
}

export async function throttle(page: Page, { latencyMs, bitsPerSecond }: Line): Promise<void> {
  const throughput = bitsPerSecond === undefined ? -1 : bitsPerSecond / 8;
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: latencyMs,
    downloadThroughput: throughput,
    uploadThroughput: throughput,
  });
}
