import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { CodedError, errorCode } from '@bananas/domain/errors';
import { lock } from 'proper-lockfile';

/** The lock of a killed command is taken over after this long. */
const STALE_LOCK_MS = 10_000;

/** Each write appears whole or not at all. Paths are relative to the site folder. */
export interface SiteWriter {
  dir: string;
  write(path: string, content: string | Uint8Array): Promise<void>;
  writeJson(path: string, value: unknown): Promise<void>;
  /** Leaves a file or folder that is already there alone: its name holds its content's hash. */
  addImmutable(path: string, source: string): Promise<void>;
}

/** Runs `change` while no other command, on any machine that shares the folder, can change it. */
export async function changeSite<Result>(
  dir: string,
  change: (site: SiteWriter) => Promise<Result>,
): Promise<Result> {
  await mkdir(dir, { recursive: true });
  const unlock = await lockSite(dir);
  const staging = join(dir, '.staging');

  async function place(path: string, make: (draft: string) => Promise<void>): Promise<void> {
    const draft = join(staging, randomUUID());
    await make(draft);
    await mkdir(dirname(join(dir, path)), { recursive: true });
    await rename(draft, join(dir, path));
  }
  const write: SiteWriter['write'] = (path, content) =>
    place(path, (draft) => writeFile(draft, content, { flush: true }));

  try {
    await mkdir(staging, { recursive: true });
    return await change({
      dir,
      write,
      writeJson: (path, value) => write(path, `${JSON.stringify(value, null, 2)}\n`),
      async addImmutable(path, source) {
        if (existsSync(join(dir, path))) return;
        await place(path, (draft) => cp(source, draft, { recursive: true }));
      },
    });
  } finally {
    await rm(staging, { recursive: true, force: true });
    await unlock();
  }
}

async function lockSite(dir: string): Promise<() => Promise<void>> {
  try {
    return await lock(dir, {
      lockfilePath: join(dir, '.lock'),
      stale: STALE_LOCK_MS,
      retries: { retries: 600, minTimeout: 50, maxTimeout: 200, randomize: true },
    });
  } catch (error) {
    if (errorCode(error) !== 'ELOCKED') throw error;
    throw new CodedError('site_locked', `Another command is still changing ${dir}. Try again.`);
  }
}
