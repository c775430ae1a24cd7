import { createClient } from '@supabase/supabase-js';
import { afterAll, describe, expect, test } from 'vitest';
import { openPglite } from '../database/open-pglite';
import { ANON_KEY, DEVELOPER, ORDINARY_USER, SERVICE_ROLE_KEY } from './project';
import { createSupabase } from './supabase';

const db = await openPglite();
const app = await createSupabase(db);
afterAll(() => db.close());

function client(key = ANON_KEY, server = app) {
  return createClient('http://127.0.0.1', key, {
    auth: { persistSession: false, autoRefreshToken: false },
    global: { fetch: async (input, init) => server.fetch(new Request(input, init)) },
    realtime: { transport: class {} as never },
  });
}

async function signIn(login: { email: string; password: string }) {
  const { auth } = client();
  const { data } = await auth.signInWithPassword(login);
  return { auth, token: data.session?.access_token };
}

describe('auth', () => {
  test('a session names its user, refreshes and outlives a restart', async () => {
    const { auth } = await signIn({ ...DEVELOPER, email: DEVELOPER.email.toUpperCase() });
    const { data } = await auth.refreshSession();

    const restarted = client(SERVICE_ROLE_KEY, await createSupabase(db));
    const found = await restarted.auth.getUser(data.session?.access_token);
    expect(found.data.user?.email).toBe(DEVELOPER.email);
  });

  test('a wrong password, an unknown key and an altered token are refused', async () => {
    const wrong = await client().auth.signInWithPassword({ ...DEVELOPER, password: 'guess' });
    expect(wrong.error).toMatchObject({ status: 400, code: 'invalid_credentials' });
    expect((await client('other').auth.signInWithPassword(DEVELOPER)).error?.status).toBe(401);

    const { token } = await signIn(ORDINARY_USER);
    expect((await client().auth.getUser(`${token}x`)).error?.code).toBe('bad_jwt');
  });

  test("signing out ends this session, or by default all of the user's", async () => {
    const isLive = async (token?: string) => (await client().auth.getUser(token)).error === null;
    const phone = await signIn(DEVELOPER);
    const laptop = await signIn(DEVELOPER);
    const desktop = await signIn(DEVELOPER);

    await phone.auth.signOut({ scope: 'local' });
    expect([await isLive(phone.token), await isLive(laptop.token)]).toEqual([false, true]);
    await laptop.auth.signOut();
    expect(await isLive(desktop.token)).toBe(false);
  });

  test('only the service role lists users, page by page', async () => {
    const { data } = await client(SERVICE_ROLE_KEY).auth.admin.listUsers({ page: 1, perPage: 1 });
    expect(data).toMatchObject({ users: [{ email: DEVELOPER.email }], nextPage: 2, total: 2 });
    expect((await client().auth.admin.listUsers()).error?.code).toBe('not_admin');
  });
});

describe('storage', () => {
  const logs = client(SERVICE_ROLE_KEY).storage.from('logs');

  test('an upload comes back, and is replaced only on request', async () => {
    await logs.upload('kept/a.json', new Blob(['first']));
    expect((await logs.upload('kept/a.json', 'second')).error).toMatchObject({ statusCode: '409' });
    expect(await (await logs.download('kept/a.json')).data?.text()).toBe('first');

    await logs.upload('kept/a.json', 'third', { upsert: true });
    expect(await (await logs.download('kept/a.json')).data?.text()).toBe('third');
  });

  test('a list holds one level of a folder, sorted and limited', async () => {
    for (const name of ['1', '2', '3', 'deep/4', 'deep/5']) await logs.upload(`day/${name}`, '');
    const { data } = await logs.list('day', { limit: 3, sortBy: { order: 'desc' } });
    expect(data?.map(({ name }) => name)).toEqual(['deep', '3', '2']);
  });

  test('the public key writes and sees nothing', async () => {
    await logs.upload('private.json', '{}');
    const asVisitor = client().storage.from('logs');
    expect((await asVisitor.upload('mine.json', '{}')).error).toMatchObject({ statusCode: '403' });
    expect((await asVisitor.list()).data).toEqual([]);
    expect((await asVisitor.download('private.json')).data).toBeNull();
  });
});
