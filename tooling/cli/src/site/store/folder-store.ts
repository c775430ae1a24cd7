import { createHash, randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm, rmdir, stat, writeFile } from 'node:fs/promises';
import { dirname, join, posix, relative, sep } from 'node:path';
import { CodedError, errorCode, errorMessage } from '@bananas/domain/errors';
import { lock } from 'proper-lockfile';
import type { ListedFile, Store } from './store';

/** The lock of a killed command is taken over after this long. */
const STALE_LOCK_MS = 10_000;

export function openFolder(dir: string): Store {
  function refuse(cause: unknown): never {
    if (errorCode(cause) === 'ELOCKED') {
      throw new CodedError('site_locked', `Another command is still changing ${dir}. Try again.`);
    }
    throw new CodedError('store_failed', `${dir} cannot be used: ${errorMessage(cause)}`, {
      cause,
    });
  }
  const ifMissing = (error: unknown): undefined =>
    errorCode(error) === 'ENOENT' ? undefined : refuse(error);

  const read: Store['read'] = async (path) => {
    const bytes = await readFile(join(dir, path)).catch(ifMissing);
    return bytes && { bytes, version: createHash('sha256').update(bytes).digest('hex') };
  };

  async function write(path: string, bytes: Uint8Array): Promise<void> {
    const draft = join(dir, `.draft-${randomUUID()}`);
    await mkdir(dirname(join(dir, path)), { recursive: true });
    try {
      await writeFile(draft, bytes, { flush: true });
      await rename(draft, join(dir, path));
    } finally {
      await rm(draft, { force: true });
    }
  }

  /** The lock holds for every machine that shares the folder. */
  const writeIfUnchanged: Store['writeIfUnchanged'] = async (path, bytes, version) => {
    await mkdir(dir, { recursive: true });
    const unlock = await lock(dir, {
      lockfilePath: join(dir, '.lock'),
      stale: STALE_LOCK_MS,
      retries: { retries: 600, minTimeout: 10, maxTimeout: 200, randomize: true },
    });
    try {
      if ((await read(path))?.version !== version) return false;
      await write(path, bytes);
      return true;
    } finally {
      await unlock();
    }
  };

  async function list(folder: string): Promise<ListedFile[]> {
    const options = { recursive: true, withFileTypes: true } as const;
    const entries = (await readdir(join(dir, folder), options).catch(ifMissing)) ?? [];
    const files: ListedFile[] = [];
    for (const entry of entries.filter((each) => each.isFile())) {
      const file = join(entry.parentPath, entry.name);
      const modified = (await stat(file).catch(ifMissing))?.mtime;
      if (modified) files.push({ path: relative(dir, file).replaceAll(sep, '/'), modified });
    }
    return files;
  }

  async function remove(path: string): Promise<void> {
    await rm(join(dir, path), { force: true });
    // A bucket has no empty folders. One that still holds a file refuses to go.
    for (let parent = posix.dirname(path); parent !== '.'; parent = posix.dirname(parent)) {
      await rmdir(join(dir, parent)).catch(() => undefined);
    }
  }

  return {
    address: dir,
    read,
    list,
    write: (path, bytes) => write(path, bytes).catch(refuse),
    writeIfUnchanged: (...args) => writeIfUnchanged(...args).catch(refuse),
    delete: (path) => remove(path).catch(refuse),
  };
}
