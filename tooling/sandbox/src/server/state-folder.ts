import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { CodedError } from '@bananas/domain/errors';

export interface StateFolder {
  dir: string;
  /** Signs wallet tokens, and tells this sandbox from any other. */
  secret: string;
  /** True until a start has got as far as serving, so that an interrupted one is done again. */
  isNew: boolean;
  markReady(): Promise<void>;
}

export async function openStateFolder(dir: string): Promise<StateFolder> {
  const secretFile = join(dir, 'secret');
  const readyFile = join(dir, 'ready');
  if (!existsSync(secretFile)) {
    if (['database', 'chain', 'ready'].some((name) => existsSync(join(dir, name)))) {
      const message = `${dir} holds files that no sandbox made. Set SANDBOX_DIR to a new folder.`;
      throw new CodedError('not_a_sandbox', message);
    }
    await writeFile(`${secretFile}.draft`, randomBytes(32).toString('hex'));
    await rename(`${secretFile}.draft`, secretFile);
  }
  return {
    dir,
    secret: await readFile(secretFile, 'utf8'),
    isNew: !existsSync(readyFile),
    markReady: () => writeFile(readyFile, ''),
  };
}
