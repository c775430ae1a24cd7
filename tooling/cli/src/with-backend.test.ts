// Needs a Postgres server in TEST_DATABASE_URL.
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createScratchDatabase } from '@bananas/sandbox/test-support/scratch-database';
import { LAND_TEMPLATES } from '@bananas/domain/nfts/templates';
import { startSandbox } from '@bananas/sandbox/start-sandbox';
import { expect, onTestFinished, test } from 'vitest';
import { runBananas } from './test-support/run-bananas';

test('a command without a database says how to give one', async () => {
  expect(await runBananas(['audit'])).toEqual({
    code: 1,
    output: expect.stringContaining('--database-url'),
  });
});

test.for(['PGlite', 'Postgres'])(
  'doctor, import and audit work with the secrets.env of a sandbox on %s',
  { timeout: 180_000 },
  async (kind, { skip }) => {
    skip(kind === 'Postgres' && !process.env.TEST_DATABASE_URL);
    const { url: databaseUrl, drop } = kind === 'Postgres' ? await createScratchDatabase() : {};
    const stateDir = await mkdtemp(join(tmpdir(), 'bananas-operate-'));
    const sandbox = await startSandbox({ port: 0, stateDir, databaseUrl, seed: false });
    onTestFinished(() =>
      sandbox
        .close()
        .then(drop)
        .then(() => rm(stateDir, { recursive: true })),
    );

    const assets = [{ template_id: LAND_TEMPLATES.rare, count: 1 }];
    const [nft] = sandbox.world.createAccount({ name: 'alice', assets }).asset_ids;
    const [secrets, stakes] = [join(stateDir, 'secrets.env'), join(stateDir, 'stakes.csv')];
    const run = (...args: string[]) => runBananas([...args, '--secrets', secrets]);
    const count = async () => (await sandbox.db.query('select from game.stakes')).length;
    const importArgs = ['import', '--stakes', stakes, '--cut-over', '2026-06-01'];
    const good = `nft_id,owner,staked_at\n${nft},alice,2026-01-01\n`;

    expect(await run('doctor', sandbox.url)).toEqual({
      code: 0,
      output: expect.stringContaining('settings of staking are valid: REWARD_POOL is the default'),
    });

    await writeFile(stakes, `${good}x,alice,2026-01-01\n`);
    expect(await run(...importArgs, '--apply')).toEqual({
      code: 1,
      output: expect.stringContaining('line 3, nft_id'),
    });
    await writeFile(stakes, good);
    expect(await run(...importArgs)).toEqual({
      code: 0,
      output: expect.stringContaining('dry run'),
    });
    expect(await count()).toBe(0);
    expect((await run(...importArgs, '--apply')).code).toBe(0);
    expect(await count()).toBe(1);

    expect((await run('audit')).code).toBe(0);
    await sandbox.db.query('update game.pool set reserved = 0');
    expect(await run('audit')).toEqual({
      code: 1,
      output: expect.stringContaining('reserve is 0'),
    });
  },
);
