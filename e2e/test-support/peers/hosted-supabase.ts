import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdir, writeFile } from 'node:fs/promises';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { serve } from '@hono/node-server';
import { expect } from '@playwright/test';
import { Hono } from 'hono';
import { bearerAuth } from 'hono/bearer-auth';
import { denoFunctions } from './deno-functions';
import { startProjectDatabase } from './project-database';
import { ACCESS_TOKEN, supabaseCliEnv } from './supabase-cli';

const REF = 'abcdefghijklmnopqrst';
const PUBLISHABLE_KEY = 'sb_publishable_hosted';
const SECRET_KEY = 'sb_secret_hosted';

const PROJECT = {
  id: REF,
  ref: REF,
  name: 'Bananas',
  organization_id: 'owner',
  organization_slug: 'owner',
  // Functions do not run in this one.
  region: 'us-east-2',
  created_at: '2026-01-01T00:00:00Z',
  status: 'ACTIVE_HEALTHY',
  database: { host: '127.0.0.1', version: '15', postgres_engine: '15', release_channel: 'ga' },
};

/**
 * A Supabase project. Postgres, pg_cron and Deno are real; the management API, auth, the gateway,
 * Vault and pg_net are stand-ins. A function runs the code and the secrets that were uploaded,
 * after `preamble`.
 */
export async function startHostedSupabase(folder: string, preamble = '') {
  await mkdir(folder, { recursive: true });
  const { db, connectionString, authority, stop } = await startProjectDatabase(
    `postgres.${REF}`,
    'p@ss/#%41$x',
  );
  const secrets: Record<string, string> = {};
  const deployed = new Map<string, { verify_jwt?: boolean }>();
  const users: { email: string }[] = [];
  const workerCalls: { url: string; status: number }[] = [];
  const faults = {
    refuse: undefined as RegExp | undefined,
    /** Sees each request's address and method before it is answered. */
    onRequest: undefined as ((url: string, method: string) => unknown) | undefined,
  };

  const entryOf = (name: string) => join(folder, `${name}.js`);
  const supplied = { SUPABASE_SECRET_KEYS: JSON.stringify({ default: SECRET_KEY }) };
  const env = { ...supplied };
  const functions = denoFunctions(join(folder, 'deno'), entryOf, env);
  const describe = (slug: string) => ({
    id: slug,
    slug,
    name: slug,
    status: 'ACTIVE',
    version: 1,
    created_at: 0,
    updated_at: 0,
  });

  const project = new Hono()
    .get('/', (c) => c.json(PROJECT))
    .get('/api-keys', (c) =>
      c.json([
        { name: 'default', type: 'publishable', api_key: PUBLISHABLE_KEY },
        { name: 'default', type: 'secret', api_key: c.req.query('reveal') ? SECRET_KEY : 'sb_···' },
      ]),
    )
    .get('/secrets', (c) =>
      c.json(
        Object.entries(secrets).map(([name, value]) => ({
          name,
          value: createHash('sha256').update(value).digest('hex'),
        })),
      ),
    )
    .post('/secrets', async (c) => {
      for (const { name, value } of await c.req.json()) {
        if (name.startsWith('SUPABASE_')) return c.json({ message: `${name} is reserved` }, 400);
        secrets[name] = value;
      }
      Object.assign(env, secrets);
      await functions.stop();
      return c.json({}, 201);
    })
    .post('/functions/deploy', async (c) => {
      const [slug = '', form] = [c.req.query('slug'), await c.req.formData()];
      await writeFile(entryOf(slug), preamble + (await (form.get('file') as File).text()));
      deployed.set(slug, JSON.parse(await new Response(form.get('metadata')).text()));
      await functions.stop(slug);
      return c.json(describe(slug), 201);
    })
    .get('/functions', (c) => c.json([...deployed.keys()].map(describe)))
    .delete('/functions/:slug', (c) => c.json({}, deployed.delete(c.req.param('slug')) ? 200 : 404))
    .put('/functions', (c) => c.json({ functions: [...deployed.keys()].map(describe) }));

  const app = new Hono()
    .use(async (c, next) => {
      await faults.onRequest?.(c.req.url, c.req.method);
      return faults.refuse?.test(`${c.req.method} ${c.req.url}`)
        ? c.json({ message: 'Refused by the test' }, 400)
        : next();
    })
    .get('/authority.crt', (c) => c.text(authority))
    .use('/v1/*', bearerAuth({ token: ACCESS_TOKEN }))
    .get('/v1/projects', (c) => c.json([PROJECT]))
    .route(`/v1/projects/${REF}`, project)
    .get('/auth/v1/settings', (c) =>
      c.json({}, c.req.header('apikey') === PUBLISHABLE_KEY ? 200 : 401),
    )
    .post('/storage/v1/object/list/*', (c) => c.json([]))
    .post('/auth/v1/admin/users', async (c) => {
      if (c.req.header('apikey') !== SECRET_KEY) return c.json({ message: 'Invalid API key' }, 401);
      const user = await c.req.json();
      if (users.some(({ email }) => email === user.email)) {
        return c.json({ code: 422, error_code: 'email_exists', msg: 'Already registered' }, 422);
      }
      users.push(user);
      return c.json({ id: crypto.randomUUID(), email: user.email });
    })
    .all('/functions/v1/:name', async (c) => {
      const settings = deployed.get(c.req.param('name'));
      if (!settings) return c.json({ message: 'Requested function was not found' }, 404);
      if (settings.verify_jwt !== false) return c.json({ message: 'Invalid JWT' }, 401);
      const { method, headers } = c.req.raw;
      const body = method === 'POST' ? await c.req.text() : undefined;
      const sent = new Headers(headers);
      sent.set('accept-encoding', 'identity');
      return functions.gateway(c.req.url, { method, headers: sent, body });
    });

  const server = serve({
    fetch: app.fetch,
    hostname: '127.0.0.1',
    port: 0,
    overrideGlobalObjects: false,
  });
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  Object.assign(env, { SUPABASE_URL: url });

  /** pg_net's part: it sends what the database has queued. */
  async function sendQueued() {
    for (const call of await db.query('delete from net.http_request_queue returning *')) {
      const reply = await app.request(call.url, {
        method: 'POST',
        headers: call.headers,
        body: '{}',
      });
      await reply.body?.cancel();
      workerCalls.push({ url: call.url, status: reply.status });
    }
  }
  let sending = Promise.resolve();
  const timer = setInterval(() => {
    sending = sending.then(sendQueued);
  }, 250);

  return {
    url,
    connectionString,
    cliEnv: {
      ...(await supabaseCliEnv(join(folder, 'home'), url)),
      DATABASE_CA_URL: `${url}/authority.crt`,
    },
    db,
    secrets,
    deployed,
    users,
    workerCalls,
    faults,
    /** Calls the worker, as pg_cron would within a minute, and waits for its answer. */
    async runWorker() {
      const seen = workerCalls.length;
      await db.query('select game.call_worker()');
      await expect.poll(() => workerCalls.length, { timeout: 90_000 }).toBeGreaterThan(seen);
    },
    async stop() {
      clearInterval(timer);
      await sending;
      server.close();
      await functions.stop();
      await stop();
    },
  };
}
