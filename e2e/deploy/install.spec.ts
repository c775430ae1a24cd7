import { execFile, spawn } from 'node:child_process';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { WORKSPACE_DIR } from '@bananas/build/apps';
import { watch } from '@bananas/cli/test-support/run-bananas';
import { expect, test } from '../test-support/wallet';

/** As in a user's terminal: without what npm and Playwright have set for this run. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_|DATABASE_URL|SANDBOX_DIR)/.test(name)),
);

async function run(cwd: string, command: string, ...args: string[]) {
  return (await promisify(execFile)(command, args, { cwd, env })).stdout.trim();
}

const SOURCES = {
  async tarball(scratch: string) {
    const file = await run(WORKSPACE_DIR, 'npm', 'pack', '--silent', '--pack-destination', scratch);
    return join(scratch, file.split('\n').at(-1) ?? '');
  },
  'git URL': async () => `git+${pathToFileURL(WORKSPACE_DIR).href}`,
};

for (const [source, locate] of Object.entries(SOURCES)) {
  test(`installed from the ${source} in an empty folder, it runs the whole site`, async ({
    page,
    wallet,
  }) => {
    test.setTimeout(900_000);
    const scratch = await mkdtemp(join(tmpdir(), 'bananas-install-'));
    const folder = join(scratch, 'empty');
    await mkdir(folder);
    await run(folder, 'npm', 'install', '--prefix', '.', await locate(scratch));

    const npx = spawn('npx', ['bananas', 'start'], {
      cwd: folder,
      env: { ...env, PORT: '0' },
    });
    const started = watch(npx);
    try {
      const url = await started.printed(/Ready: (\S+)\n/);
      await page.goto(`${url}/sandbox`);
      await expect(page.getByText('topbanana').first()).toBeVisible();

      await page.goto(`${url}/stake-banana-land`);
      await wallet.connect('wcw', 'peel.wam');
      await page
        .getByRole('button', { name: /^Claim All/ })
        .first()
        .click();
      await expect(page.getByText(/Claimed .* from 2 \/ 2 stakes/)).toBeVisible();

      await expect(run(folder, 'npx', 'bananas', 'new', 'quests')).rejects.toThrow(
        'Clone the repository',
      );
    } finally {
      // This ends when the output closes, so it also shows that stopping npx stops the sandbox.
      await started.stop();
      await rm(scratch, { recursive: true });
    }
  });
}
