import { readFolder } from '@bananas/cli/test-support/read-folder';
import type { Page } from '@playwright/test';
import { expect, test } from './test-support/fixtures';
import { bananas, publishNextRelease } from './test-support/next-release';

const scanButton = (page: Page) => page.getByRole('button', { name: 'Scan', exact: true });

/** The site's scripts that this load took from the network, not from the cache. */
function fetchedScripts(page: Page) {
  return page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .filter((entry) => entry instanceof PerformanceResourceTiming && entry.transferSize > 0)
      .map((entry) => new URL(entry.name).pathname)
      .filter((path) => path.startsWith('/static/')),
  );
}

test('a warm browser gets a released remote on its next load, and the old one after a rollback', async ({
  page,
  ownSandbox,
}) => {
  const { url, siteDir } = await ownSandbox();
  const html = page.locator('html');
  await page.goto(`${url}/scanner`);
  await expect(scanButton(page)).toBeVisible();
  const before = await readFolder(siteDir);
  const cached = await fetchedScripts(page);

  await publishNextRelease(siteDir, 'scanner');

  const after = await readFolder(siteDir);
  const changed = Object.keys(after).filter((file) => after[file] !== before[file]);
  expect(changed.filter((file) => !/^remotes.scanner./.test(file)).toSorted()).toEqual([
    'releases.json',
    'remotes.json',
  ]);
  expect(Object.keys(after)).toEqual(expect.arrayContaining(Object.keys(before)));

  await page.goto(`${url}/scanner`);
  await expect(scanButton(page)).toBeVisible();
  await expect(html).toHaveAttribute('data-scanner', 'next');
  expect(cached).not.toEqual([]);
  expect((await fetchedScripts(page)).filter((path) => cached.includes(path))).toEqual([]);

  await bananas('rollback', 'scanner', '--to', siteDir);
  await page.goto(`${url}/scanner`);
  await expect(scanButton(page)).toBeVisible();
  await expect(html).not.toHaveAttribute('data-scanner');
});

test('a tab opened before a release of the shell and a remote keeps working', async ({
  page,
  ownSandbox,
}) => {
  const { url, siteDir } = await ownSandbox();
  const html = page.locator('html');
  await page.goto(`${url}/stake-banana-land`);
  await expect(page.getByRole('heading', { name: 'Stake Banana Land', level: 1 })).toBeVisible();

  await publishNextRelease(siteDir, 'scanner');
  await publishNextRelease(siteDir, 'shell');

  await page.getByRole('contentinfo').getByRole('link', { name: 'Stake Lock Scanner' }).click();
  await expect(scanButton(page)).toBeVisible();
  await expect(html).not.toHaveAttribute('data-shell');

  await page.reload();
  await expect(html).toHaveAttribute('data-shell', 'next');
  await expect(html).toHaveAttribute('data-scanner', 'next');
});
