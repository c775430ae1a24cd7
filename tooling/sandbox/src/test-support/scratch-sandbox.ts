import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type SandboxOptions, startSandbox } from '../start-sandbox';
import { createScratchDatabase } from './scratch-database';

/** A sandbox with no demo accounts, on a free port. Closing it deletes its state. */
export async function startScratchSandbox(options: Partial<SandboxOptions> = {}) {
  const stateDir = await mkdtemp(join(tmpdir(), 'bananas-scratch-'));
  // Postgres starts and answers with far less CPU than PGlite.
  const database = process.env.TEST_DATABASE_URL ? await createScratchDatabase() : undefined;
  const sandbox = await startSandbox({
    port: 0,
    stateDir,
    seed: false,
    databaseUrl: database?.url,
    ...options,
  });
  async function close() {
    await sandbox.close();
    await database?.drop();
    await rm(stateDir, { recursive: true });
  }
  return {
    ...sandbox,
    siteDir: join(stateDir, 'site'),
    secrets: join(stateDir, 'secrets.env'),
    close,
  };
}
