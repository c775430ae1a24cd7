import { rootCertificates } from 'node:tls';
import { findAuthority, toOneLine } from '@bananas/backend/database/authority';
import { connectionOptions } from '@bananas/backend/database/tls';
import { afterEach, expect, test, vi } from 'vitest';

const SUPABASE = 'postgres://postgres.ref:pw@aws-0-eu-west-2.pooler.supabase.com:6543/postgres';
const [FIRST, SECOND] = rootCertificates.map((pem) => `${pem}\n`);
const bodyOf = (pem = '') => pem.replaceAll(/\s/g, '');

afterEach(() => vi.unstubAllGlobals());

function serve(body: string, status = 200) {
  const fetch = vi.fn<typeof globalThis.fetch>(async () => new Response(body, { status }));
  vi.stubGlobal('fetch', fetch);
  return fetch;
}

test.each([
  'postgres://u:p@db.test/game',
  'postgres://u:p@db.test/game?sslmode=disable',
  'postgres://u:p@db.test/game?ssl=0&sslmode=no-verify',
  'postgres://u:p@10.0.0.5/game?sslmode=prefer&uselibpqcompat=true',
  'postgres://u:p@127.0.0.1.test/game',
  'postgres://localhost:p@db.test/game',
  'postgres://u:p@localhost/game?host=db.test',
  'postgres://u:p@127.0.0.1/game?sslmode=require',
])('%s gets verified TLS', (url) => {
  const { ssl, connectionString } = connectionOptions(url, FIRST);
  expect(ssl).toEqual({ rejectUnauthorized: true, ca: FIRST });
  expect(connectionString).not.toMatch(/ssl|libpq/);
});

test.each([
  'postgres://u:p@127.0.0.1:5432/game',
  'postgres://u:p@localhost/game',
  'postgres://u:p@[::1]/game',
  'postgres://u@/game?host=/var/run/postgresql',
])('%s stays on this machine, and needs none', (url) => {
  expect(connectionOptions(url, FIRST)).toEqual({ connectionString: url });
});

test("Supabase's authority is fetched for its hosts alone, unless it is given", async () => {
  const fetch = serve(FIRST);
  expect(await findAuthority('postgres://u:p@db.test/game', {})).toBeUndefined();
  expect(bodyOf(await findAuthority(SUPABASE, { DATABASE_CA: SECOND }))).toBe(bodyOf(SECOND));
  expect(fetch).not.toHaveBeenCalled();
  expect(bodyOf(await findAuthority(SUPABASE, {}))).toBe(bodyOf(FIRST));
  expect(fetch.mock.calls[0][0]).toMatch(/^https:\/\/supabase-downloads\..*prod-ca-2021\.crt$/);
});

test.each([
  ['on one line', toOneLine(FIRST + SECOND)],
  ['with \\n written out', (FIRST + SECOND).replaceAll('\n', '\\n')],
  ['from Windows, with a title', `Roots\n${FIRST}${SECOND}`.replaceAll('\n', '\r\n')],
])('authorities are read %s', async (_, DATABASE_CA) => {
  expect(bodyOf(await findAuthority(SUPABASE, { DATABASE_CA }))).toBe(bodyOf(FIRST + SECOND));
});

test.each([
  [{}, 200, /it is no certificate.*DATABASE_CA/],
  [{}, 403, /HTTP 403/],
  [{ DATABASE_CA: 'prod-ca-2021.crt' }, 200, /DATABASE_CA must be a certificate/],
  [{ DATABASE_CA_URL: 'http://db.test/ca.crt' }, 200, /must be an https address/],
])('with %j and a page of status %i there is no authority', async (env, status, cause) => {
  serve('<html>', status);
  await expect(findAuthority(SUPABASE, env)).rejects.toThrow(cause);
});
