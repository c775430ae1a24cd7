// Needs Postgres with pg_cron, openssl and Deno.
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createBackend } from '@bananas/backend/backend';
import { toOneLine } from '@bananas/backend/database/authority';
import { migrate } from '@bananas/backend/database/migrate';
import { openPostgres } from '@bananas/backend/database/open-postgres';
import { FUNCTION_TIMEOUTS } from '@bananas/backend/database/timeouts';
import { loadServerCode } from '@bananas/sandbox/server/load-server-code';
import { findMigrations } from '@bananas/build/server-files';
import { writeBundle } from '@bananas/cli/bundle-functions';
import { toEnvLines } from '@bananas/cli/launch/game-folder';
import { databaseSettings } from '@bananas/cli/launch/init/check-answers';
import { reachDatabase } from '@bananas/cli/launch/reach-database';
import { withBackend } from '@bananas/cli/with-backend';
import { backendSettings } from '@bananas/sandbox/server/backend-settings';
import { createWorld } from '@bananas/sandbox/world/world';
import { expect, test } from '@playwright/test';
import { freePort } from '../test-support/free-port';
import { makeAuthority } from '../test-support/peers/certificates';
import { denoFunctions } from '../test-support/peers/deno-functions';
import { startProjectDatabase } from '../test-support/peers/project-database';
// oxlint-disable-next-line import/no-unassigned-import
import '../test-support/peers/test-names.js';

const USER = 'postgres.abcdefghijklmnopqrst';
const RULES = 'http://127.0.0.1/functions/v1/rules';
const SETTINGS = backendSettings(createWorld(), 'http://127.0.0.1:4000', 'x'.repeat(32));
const BUSY = [503, 'database_busy'];

let scratch: string;
let server: Awaited<ReturnType<typeof startProjectDatabase>>;
let stranger: string;
const downloads = createServer((_, response) => response.end(server.authority));
let published: string;

const urlAt = (host: string, query = '', password = 'pw') =>
  `postgresql://${USER}:${password}@${host}:${server.port}/postgres${query}`;

test.beforeAll(async () => {
  scratch = await mkdtemp(join(tmpdir(), 'bananas-database-'));
  server = await startProjectDatabase(USER, 'pw');
  stranger = makeAuthority({ cwd: scratch }, 'stranger');
  await migrate(server.db, findMigrations());
  await writeBundle({ to: scratch, feature: 'breeding' });
  const imports = [
    new URL('../test-support/peers/test-names.js', import.meta.url),
    './supabase/functions/rules/index.js',
  ];
  await writeFile(join(scratch, 'rules.js'), imports.map((each) => `import '${each}';`).join(''));
  const port = await freePort();
  await once(downloads.listen(port, '127.0.0.1'), 'listening');
  published = `http://127.0.0.1:${port}/authority.crt`;
});
test.afterAll(async () => {
  downloads.close();
  await server.stop();
  await rm(scratch, { recursive: true });
});

async function outcome(reply: Response) {
  return [reply.status, (await reply.json()).code];
}

const SERVER_CODE = await loadServerCode();
const RUNTIMES = {
  Node(env: Record<string, string>) {
    const db = openPostgres(env.DATABASE_URL, 3, FUNCTION_TIMEOUTS, env);
    const backend = createBackend(SERVER_CODE, { env, db });
    return { call: () => backend.handle(new Request(RULES)).then(outcome), stop: () => db.close() };
  },
  Deno(env: Record<string, string>) {
    const entryOf = () => join(scratch, 'rules.js');
    const { gateway, stop } = denoFunctions(join(scratch, 'deno'), entryOf, env);
    return { call: () => gateway(RULES).then(outcome), stop };
  },
};

for (const [runtime, start] of Object.entries(RUNTIMES)) {
  test(`under ${runtime}, a function speaks only TLS that it has verified`, async () => {
    async function callWith(DATABASE_URL: string, trust: object) {
      const { call, stop } = start({ ...SETTINGS, DATABASE_URL, ...trust });
      return (await call().finally(stop))[0];
    }
    const right = { DATABASE_CA: toOneLine(server.authority) };
    const wrong = { DATABASE_CA: stranger };
    expect({
      plainUrl: await callWith(urlAt('db.test'), right),
      disabled: await callWith(urlAt('db.test', '?sslmode=disable'), right),
      fetched: await callWith(urlAt('db.test'), { DATABASE_CA_URL: published }),
      noAuthority: await callWith(urlAt('db.test'), {}),
      wrongAuthority: await callWith(urlAt('db.test', '?sslmode=no-verify'), wrong),
      wrongName: await callWith(urlAt('other.test', '?sslmode=require&uselibpqcompat=true'), right),
      serverRefusesPlain: await callWith(urlAt('127.0.0.1'), right),
    }).toEqual({
      plainUrl: 200,
      disabled: 200,
      fetched: 200,
      noAuthority: 503,
      wrongAuthority: 503,
      wrongName: 503,
      serverRefusesPlain: 503,
    });
  });

  test(`under ${runtime}, a database that is away answers 503, and is used again when it is back`, async () => {
    const env = { ...SETTINGS, DATABASE_URL: urlAt('db.test'), DATABASE_CA: server.authority };
    const { call, stop } = start(env);
    const waiting = `from pg_stat_activity where usename = '${USER}' and wait_event_type = 'Lock'`;
    /** Calls, and lets `strike` happen while that call's query is running. */
    async function midQuery(strike: () => Promise<unknown>) {
      let reply;
      await server.db
        .transaction(async (tx) => {
          await tx.script('lock game.rules');
          reply = call();
          await expect.poll(() => server.db.query(`select ${waiting}`)).toHaveLength(1);
          await strike();
          await reply;
        })
        // A shutdown ends this transaction too.
        .catch((error) => expect(error.code).toBe('database_unavailable'));
      return reply;
    }
    const isBack = async () => expect((await call())[0]).toBe(200);

    try {
      await isBack();
      const terminate = () => server.db.query(`select pg_terminate_backend(pid) ${waiting}`);
      expect(await midQuery(terminate), 'ended mid-query').toEqual(BUSY);

      await server.db.query(`alter role "${USER}" nosuperuser connection limit 0`);
      expect(await call(), 'out of connections').toEqual(BUSY);
      await server.db.query(`alter role "${USER}" superuser connection limit -1`);
      await isBack();

      for (const signal of ['SIGINT', 'SIGQUIT'] as const) {
        expect(await midQuery(() => server.shutDown(signal)), signal).toEqual(BUSY);
        expect(await call(), 'refusing connections').toEqual(BUSY);
        await server.start();
        await isBack();
      }
    } finally {
      await stop();
    }
  });
}

test("the owner's commands verify the certificate, and say what is wrong with it", async () => {
  const secrets = join(scratch, 'secrets.env');
  async function isEncrypted(DATABASE_URL: string, trust: object) {
    await writeFile(secrets, toEnvLines({ ...SETTINGS, DATABASE_URL, ...trust }));
    const own = 'select ssl from pg_stat_ssl where pid = pg_backend_pid()';
    return withBackend({ secrets }, async ({ db }) => (await db.query(own))[0].ssl);
  }
  const fetched = { DATABASE_CA_URL: published };
  expect(await isEncrypted(urlAt('db.test', '?sslmode=disable'), fetched)).toBe(true);
  await expect(isEncrypted(urlAt('other.test'), fetched)).rejects.toThrow('does not match');
  await expect(isEncrypted(urlAt('db.test'), { DATABASE_CA: stranger })).rejects.toThrow(
    /certificate.*DATABASE_CA/,
  );
});

test('deploy verifies it too', async () => {
  async function connect(host: string, DATABASE_CA: string) {
    const { forMigrations, tlsSettings } = await reachDatabase(urlAt(host, '?sslmode=require'), {
      DATABASE_CA,
    });
    const db = openPostgres(forMigrations, 1, undefined, tlsSettings);
    return db.query('select 1').finally(() => db.close());
  }
  expect(await connect('127.0.0.1', server.authority)).toHaveLength(1);
  await expect(connect('127.0.0.1', stranger)).rejects.toThrow(/certificate|signature/);
  await expect(connect('localhost', server.authority)).rejects.toThrow(/altnames|match/);
});

test('init finds out which reading of a password connects, and saves the authority', async () => {
  const setPassword = (password: string) =>
    server.db.query(`alter role "${USER}" password '${password}'`);
  const typed = urlAt('db.test', '', 'Pe!l%23ab');
  process.env.DATABASE_CA_URL = published;
  try {
    for (const [password, saved] of [
      ['Pe!l#ab', 'Pe%21l%23ab'],
      ['Pe!l%23ab', 'Pe%21l%2523ab'],
    ]) {
      await setPassword(password);
      expect(await databaseSettings(typed)).toEqual({
        DATABASE_URL: urlAt('db.test', '', saved),
        DATABASE_CA: toOneLine(server.authority),
      });
    }
    await setPassword('another');
    await expect(databaseSettings(typed)).rejects.toMatchObject({ code: 'wrong_password' });
  } finally {
    delete process.env.DATABASE_CA_URL;
    await setPassword('pw');
  }
});
