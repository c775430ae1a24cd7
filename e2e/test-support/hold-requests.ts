import type { Page } from '@playwright/test';

/** Keeps the page's requests for `url` waiting, and gives what lets them go on. */
export async function holdRequests(
  page: Page,
  url: string | RegExp,
  options?: { times: number },
): Promise<() => void> {
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route(url, (route) => held.then(() => route.continue()), options);
  return release;
}
