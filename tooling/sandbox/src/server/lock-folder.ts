import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { realpath, rm } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CodedError, errorCode } from '@bananas/domain/errors';

/**
 * Keeps a second sandbox out of a state folder, and gives the call that unlocks it. The lock is a
 * local socket named after the folder: unlike a lock file, it ends with a process that is killed.
 */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const digest = createHash('sha256')
    .update(await realpath(folder))
    .digest('hex');
  const address = socketAddress(`bananas-${digest.slice(0, 24)}`);
  const lock = createServer((socket) => socket.destroy());

  try {
    await once(lock.listen(address), 'listening');
  } catch (error) {
    if (errorCode(error) !== 'EADDRINUSE') throw error;
    if (await answers(address)) {
      throw new CodedError(
        'sandbox_running',
        `Another sandbox is already running on ${folder}. ` +
          'Stop it first, or give this one its own SANDBOX_DIR and PORT.',
      );
    }
    // Where the socket is a file, a killed process leaves it behind.
    if (address.startsWith('/')) await rm(address, { force: true });
    await once(lock.listen(address), 'listening');
  }
  return () => new Promise((resolve) => lock.close(() => resolve()));
}

function socketAddress(name: string): string {
  if (process.platform === 'linux') return `\0${name}`;
  if (process.platform === 'win32') return `\\\\.\\pipe\\${name}`;
  return join(tmpdir(), `${name}.sock`);
}

async function answers(address: string): Promise<boolean> {
  const socket = connect(address);
  try {
    await once(socket, 'connect');
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}
