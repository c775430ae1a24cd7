import { spawn } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { watch } from '@bananas/cli/test-support/run-bananas';
import { freePort } from '../free-port';

/** A transaction pooler that wipes the session after every transaction, so nothing can rely on it. */
export async function startPgBouncer(folder: string, databaseUrl: string) {
  const { hostname, port: serverPort, pathname, username, password } = new URL(databaseUrl);
  const server = `host=${hostname} port=${serverPort || 5432} dbname=${pathname.slice(1)}`;
  const port = await freePort();
  const file = join(folder, 'pgbouncer.ini');
  const lines = [
    '[databases]',
    `game = ${server} user=${username} ${password && `password=${password}`}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = any',
    'pool_mode = transaction',
    'default_pool_size = 3',
    'server_reset_query_always = 1',
    // It refuses to run as root.
    process.getuid?.() === 0 ? 'user = nobody' : '',
  ];
  await writeFile(file, lines.join('\n'));
  const { printed, stop } = watch(spawn('pgbouncer', [file]));
  await printed(/process up/);
  return { url: `postgres://${username}@127.0.0.1:${port}/game`, stop: () => stop('SIGKILL') };
}
