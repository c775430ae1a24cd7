import { findApp, remoteNames } from '@bananas/build/apps';
import { runBananas } from '@bananas/cli/test-support/run-bananas';
import { expect, test } from './test-support/fixtures';
import { plainBuild } from './test-support/plain-build';

test('a plain federation build runs with its styles, pictures and lazy chunks, whatever its public path', async ({
  page,
  ownSandbox,
}, info) => {
  const { url, remotesUrl, siteDir } = await ownSandbox();
  const publish = (from: string) =>
    runBananas(['publish', 'shop', '--from', from, '--to', siteDir]);

  for (const [at, assetPrefix] of ['/', 'https://cdn.example/shop/', 'auto'].entries()) {
    const { output } = await publish(await plainBuild(info.outputPath(`${at}`), { assetPrefix }));
    expect(output).toContain('is live');
    const folder = `${remotesUrl}/remotes/shop/${/\((\w+)\)/.exec(output)?.[1]}/`;

    const picture = page.waitForResponse(/sign\.\w+\.svg/);
    await page.goto(`${url}/shop`);
    await expect(page.getByText('A lazy chart')).toHaveCSS('color', 'rgb(1, 2, 3)');
    expect([(await picture).url().startsWith(folder), (await picture).status()]).toEqual([
      true,
      200,
    ]);
  }

  const extra = `import { version } from 'react'; throw new Error('Not with ' + typeof version);`;
  expect(await publish(await plainBuild(info.outputPath('broken'), { extra }))).toEqual({
    code: 1,
    output: expect.stringContaining('it throws as it loads: Not with string'),
  });
});

test('the shell and each of our remotes pass every check, with no warning', async ({
  ownSandbox,
}) => {
  const { siteDir } = await ownSandbox();
  for (const name of ['shell', ...remoteNames()]) {
    expect(
      await runBananas(['publish', name, '--from', findApp(name).distDir, '--to', siteDir]),
    ).toEqual({
      code: 0,
      output: expect.not.stringMatching(/^warning/m),
    });
  }
});
