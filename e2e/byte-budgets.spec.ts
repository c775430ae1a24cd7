import { expect, test } from './test-support/fixtures';
import { measureBytes } from './test-support/measure-bytes';

test('the site stays within its byte budgets', async ({ browser, ownSandbox }) => {
  const { url, siteDir } = await ownSandbox();
  for (const measure of await measureBytes(browser, url, siteDir)) {
    expect.soft(measure.value, JSON.stringify(measure)).toBeLessThanOrEqual(measure.target);
  }
});
