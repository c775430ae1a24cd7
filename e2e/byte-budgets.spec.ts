import { weighFirstScreens } from './test-support/first-screen-bytes';
import { expect, test } from './test-support/fixtures';
import { measureBytes } from './test-support/measure-bytes';
import { createReturningCollector } from './test-support/returning-collector';

test('the site stays within its byte budgets', async ({ browser, ownSandbox }) => {
  const { url, siteDir } = await ownSandbox();
  for (const measure of await measureBytes(browser, url, siteDir)) {
    expect.soft(measure.value, JSON.stringify(measure)).toBeLessThanOrEqual(measure.target);
  }
});

test('each first screen stays within its byte budget', async ({ browser, ownSandbox }) => {
  test.slow();
  const { url } = await ownSandbox();
  const collector = await createReturningCollector(url);
  for (const measure of await weighFirstScreens(browser, url, collector)) {
    expect.soft(measure.value, measure.name).toBeLessThanOrEqual(measure.target);
  }
});
