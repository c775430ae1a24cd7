import { readFile, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { findApp, SHELL } from '@bananas/build/apps';
import { buildRemote } from '@bananas/build/build-remote';
import { scaffoldRemote } from '@bananas/build/scaffold-remote';
import { serveApp } from '@bananas/build/serve-app';
import { expect, test } from './test-support/fixtures';
import { freePort } from './test-support/free-port';
import { bananas } from './test-support/next-release';
import { closeImportantMessage } from './test-support/wallet';

async function scaffold(name: string) {
  const dir = test.info().outputPath(name);
  await scaffoldRemote(name, dir);
  // Borrowed, because an install would change the workspace's lockfile.
  await symlink(
    join(findApp('showcase').dir, 'node_modules'),
    join(dir, 'node_modules'),
    'junction',
  );
  return { name, dir, distDir: join(dir, 'dist'), descriptor: join(dir, 'dist/remote.json') };
}

test('a new remote is published, overridden and hot reloaded with no change to the shell', async ({
  page,
  ownSandbox,
}) => {
  const remote = await scaffold('fruit-shop');
  const { url, siteDir } = await ownSandbox();
  const source = join(remote.dir, 'src/fruit-shop-page.tsx');
  const edit = async (from: string, to: string) =>
    writeFile(source, (await readFile(source, 'utf8')).replace(from, to));

  await test.step('its section and its route appear once it is published', async () => {
    await writeFile(remote.descriptor, JSON.stringify(await buildRemote(remote)));
    await bananas('publish', remote.name, '--from', remote.distDir, '--to', siteDir);
    await page.goto(url);
    await closeImportantMessage(page);
    await page.locator('#fruit-shop').getByRole('link', { name: 'Open Fruit Shop' }).click();
    await expect(page.getByText('Hello, visitor!')).toBeVisible();
  });

  await edit('Hello', 'Welcome');
  const remoteServer = await serveApp(remote, { port: await freePort(), allowOrigins: [] });
  const shellServer = await serveApp(findApp(SHELL), { port: await freePort(), allowOrigins: [] });
  try {
    await test.step('its dev server overrides it on the production shell', async () => {
      const overrides = JSON.stringify({ [remote.name]: remoteServer.url });
      await page.evaluate((json) => localStorage.setItem('remoteOverrides', json), overrides);
      await page.reload();
      await expect(page.getByText('Welcome, visitor!')).toBeVisible();
    });

    await test.step('on the development shell, an edit shows without a reload', async () => {
      await writeFile(join(siteDir, 'app.html'), await shellServer.page());
      await page.reload();
      await expect(page.getByText('Welcome, visitor!')).toBeVisible();
      const loadedAt = await page.evaluate(() => performance.timeOrigin);
      await edit('Welcome', 'Goodbye');
      await expect(page.getByText('Goodbye, visitor!')).toBeVisible();
      expect(await page.evaluate(() => performance.timeOrigin)).toBe(loadedAt);
    });
  } finally {
    await Promise.all([remoteServer.close(), shellServer.close()]);
  }
});
