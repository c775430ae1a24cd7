import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { chmod, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { freePort } from '@bananas/e2e/free-port';

const DEBIAN_DIR = '/usr/lib/postgresql';

function findPostgres(): string {
  const versions = existsSync(DEBIAN_DIR) ? readdirSync(DEBIAN_DIR) : [];
  const folders = [
    ...(process.env.PATH ?? '').split(delimiter),
    ...versions.map((version) => join(DEBIAN_DIR, version, 'bin')),
  ];
  const found = folders.find((folder) => existsSync(join(folder, 'initdb')));
  if (!found) throw new Error('Install the PostgreSQL server, or set TEST_DATABASE_URL to one.');
  return found;
}

/** Runs `work` on the server of `TEST_DATABASE_URL`, or else on a throwaway one with default settings. */
export async function withPostgres<Result>(
  work: (url: string) => Promise<Result>,
): Promise<Result> {
  if (process.env.TEST_DATABASE_URL) return work(process.env.TEST_DATABASE_URL);

  const bin = findPostgres();
  const folder = await mkdtemp(join(tmpdir(), 'bananas-postgres-'));
  await chmod(folder, 0o1777);
  function run(program: string, ...args: string[]): void {
    const command = [join(bin, program), '-D', join(folder, 'data'), ...args];
    // Postgres refuses to run as root.
    const prefix = process.getuid?.() === 0 ? ['runuser', '-u', 'postgres', '--'] : [];
    execFileSync('env', [...prefix, ...command], { cwd: folder });
  }

  const port = await freePort();
  run('initdb', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync');
  run(
    'pg_ctl',
    'start',
    '-w',
    '-l',
    join(folder, 'log'),
    '-o',
    `-h 127.0.0.1 -p ${port} -k ${folder}`,
  );
  try {
    return await work(`postgres://postgres@127.0.0.1:${port}/postgres`);
  } finally {
    run('pg_ctl', 'stop', '-m', 'fast');
    await rm(folder, { recursive: true });
  }
}
