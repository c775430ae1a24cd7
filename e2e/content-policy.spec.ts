import { expect, test } from './test-support/fixtures';
import { watchProblems } from './test-support/watch-problems';

test('a script put into the page does not run, and every browser test would notice it', async ({
  browser,
  sandbox,
}) => {
  const context = await browser.newContext();
  const problems = await watchProblems(context);
  const page = await context.newPage();
  await page.goto(`${sandbox.url}/no-such-page`);

  await page.evaluate(() => {
    const script = document.createElement('script');
    script.textContent = 'document.documentElement.dataset.ran = "yes"';
    document.body.append(script);
  });

  await expect.poll(() => problems).toEqual([expect.stringContaining('blocked inline')]);
  await expect(page.locator('html')).not.toHaveAttribute('data-ran');
  await context.close();
});
