import { execFileSync, spawn } from 'node:child_process';
import { chown, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openPostgres } from '@bananas/backend/database/open-postgres';
import { watch } from '@bananas/cli/test-support/run-bananas';
import { freePort } from '../free-port';
import { makeAuthority, makeServerCertificate } from './certificates';

/** Stand-ins for what Supabase adds to Postgres. Like the real pg_net, this one only queues. */
const STAND_INS = `
  create schema storage;
  create table storage.buckets (id text primary key, name text, public boolean);

  create schema vault;
  create table vault.secrets (id uuid primary key default gen_random_uuid(), name text unique, secret text);
  create view vault.decrypted_secrets as select *, secret as decrypted_secret from vault.secrets;
  create function vault.create_secret(new_secret text, new_name text default null)
    returns uuid language sql
    as 'insert into vault.secrets (name, secret) values (new_name, new_secret) returning id';
  create function vault.update_secret(secret_id uuid, new_secret text default null)
    returns void language sql
    as 'update vault.secrets set secret = new_secret where id = secret_id';

  create schema net;
  create table net.http_request_queue (id bigserial, url text, headers jsonb);
  create function net.http_post(
    url text, body jsonb default '{}', params jsonb default '{}', headers jsonb default '{}',
    timeout_milliseconds int default 5000
  ) returns bigint language sql
    as 'insert into net.http_request_queue (url, headers) values (url, headers) returning id';`;

/** Postgres refuses to run as root. */
function serverUser() {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync('id', [flag, 'postgres']));
  return { uid: id('-u'), gid: id('-g') };
}

/**
 * A server of its own, since pg_cron serves one database. It asks `user` for its password, and
 * demands TLS under an authority of its own, as a project with "Enforce SSL" does.
 */
export async function startProjectDatabase(user: string, password: string) {
  const newest = Math.max(...(await readdir('/usr/lib/postgresql')).map(Number));
  const program = (name: string) => `/usr/lib/postgresql/${newest}/bin/${name}`;
  const folder = await mkdtemp(join(tmpdir(), 'bananas-project-'));
  const owner = serverUser();
  if (owner) await chown(folder, owner.uid, owner.gid);
  const options = { ...owner, cwd: folder };
  const plain = ['-E', 'UTF8', '--no-locale', '--no-sync'];
  execFileSync(
    program('initdb'),
    ['-D', 'data', '-U', 'postgres', '-A', 'trust', ...plain],
    options,
  );
  const access = 'local all all trust\nhostssl all all 127.0.0.1/32 scram-sha-256\n';
  await writeFile(join(folder, 'data/pg_hba.conf'), access);
  const inData = { ...options, cwd: join(folder, 'data') };
  const authority = makeAuthority(inData, 'authority');
  makeServerCertificate(inData, 'authority', 'IP:127.0.0.1,DNS:db.test');

  const port = await freePort();
  const settings = ['ssl=on', 'shared_preload_libraries=pg_cron', 'cron.use_background_workers=on'];
  const flags = ['-D', 'data', '-F', '-h', '127.0.0.1', '-p', String(port), '-k', folder];
  let server: ReturnType<typeof watch>;
  async function start() {
    const all = [...flags, ...settings.flatMap((each) => ['-c', each])];
    server = watch(spawn(program('postgres'), all, options));
    await server.printed(/ready to accept connections/);
  }
  await start();

  const db = openPostgres(`postgres://postgres@/postgres?host=${folder}&port=${port}`);
  await db.transaction((tx) =>
    // The pooler's user name stands for the role postgres.
    tx.script(`create role "${user}" login superuser password '${password}';
      alter role "${user}" set role postgres; ${STAND_INS}`),
  );
  return {
    db,
    port,
    authority,
    start,
    shutDown: (signal: NodeJS.Signals) => server.stop(signal),
    /** As an owner pastes it: the password is not escaped. Loopback gets TLS only when it asks. */
    connectionString: `postgresql://${user}:${password}@127.0.0.1:${port}/postgres?sslmode=require`,
    stop: async () => {
      await db.close();
      await server.stop('SIGINT');
      await rm(folder, { recursive: true });
    },
  };
}
