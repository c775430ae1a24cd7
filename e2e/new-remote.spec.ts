import { symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { findApp, SHELL } from '@bananas/build/apps';
import { buildRemote } from '@bananas/build/build-remote';
import { serveApp } from '@bananas/build/serve-app';
import { writeSlice } from '@bananas/cli/new/new-feature';
import { editFile, expectHotReload } from './test-support/edit-file';
import { expect, test } from './test-support/fixtures';
import { freePort } from './test-support/free-port';
import { bananas } from './test-support/next-release';
import { closeImportantMessage } from './test-support/wallet';

async function scaffold(name: string) {
  const dir = test.info().outputPath(name);
  await writeSlice(name, dir);
  // Borrowed, because an install would change the workspace's lockfile.
  await symlink(
    join(findApp('roulette').dir, 'node_modules'),
    join(dir, 'node_modules'),
    'junction',
  );
  return { name, dir, distDir: join(dir, 'dist'), descriptor: join(dir, 'dist/remote.json') };
}

test('a new remote is published, overridden and hot reloaded with no change to the shell', async ({
  page,
  ownSandbox,
}) => {
  const remote = await scaffold('sample-remote');
  const { url, siteDir } = await ownSandbox();

  await test.step('its section and its route appear once it is published', async () => {
    await writeFile(remote.descriptor, JSON.stringify(await buildRemote(remote)));
    await bananas('publish', remote.name, '--from', remote.distDir, '--to', siteDir);
    await page.goto(url);
    await closeImportantMessage(page);
    await page.locator('#sample-remote').getByRole('link', { name: 'Open Sample Remote' }).click();
    await expect(page.getByText('Hello, visitor!')).toBeVisible();
  });

  await editFile(join(remote.dir, 'src/main-page.tsx'), 'Hello', 'Welcome');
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
      await writeFile(join(siteDir, `${remote.name}.html`), await shellServer.page());
      await page.reload();
      await expectHotReload(page, remote.dir, 'Welcome');
    });
  } finally {
    await Promise.all([remoteServer.close(), shellServer.close()]);
  }
});
