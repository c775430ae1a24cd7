import { getInfo } from '@bananas/clients/chain/get-info';
import { DAY_SECONDS } from '@bananas/domain/staking-rules';
import type { ToSign } from '@bananas/domain/wire/signing';
import { createWorld } from '@bananas/sandbox/world';
import { Action, type PrivateKey, Serializer } from '@wharfkit/antelope';
import { createBackend } from '../backend';
import { encodeAction } from '../chain/actions';
import type { Database } from '../database/database';
import { postTransfers, readBalance, TREASURY } from '../ledger/ledger';
import { buildTransaction } from '../outbox/sign-job';
import type { Env } from '../settings';
import { issueToken } from '../wallet-auth/wallet-token';
import { emptyDatabase } from './test-database';

export const TEST_ENV = {
  SITE_ORIGIN: 'http://127.0.0.1:4000',
  WALLET_TOKEN_SECRET: 'a wallet token secret for the tests',
  WORKER_SECRET: 'a worker secret that only tests use',
  DEVELOPER_EMAIL: 'developer@example.com',
  SUPABASE_URL: 'http://127.0.0.1:4000',
  SUPABASE_SERVICE_ROLE_KEY: 'service-role-key',
  RATE_LIMIT_PER_MINUTE: '100000',
};

interface Options {
  env?: Env;
  db?: Database;
  /** Sees every call that the backend makes. `next` passes it on to the world. */
  intercept?: (request: Request, next: () => Promise<Response>) => Promise<Response>;
}

export type TestGame = Awaited<ReturnType<typeof createTestGame>>;
export type Player = Awaited<ReturnType<TestGame['player']>>;

/** The real backend against the sandbox's world. Both clocks stand still until a test moves them. */
export async function createTestGame({ env: overrides, db: given, intercept }: Options = {}) {
  let now = Date.UTC(2030, 0);
  const world = createWorld({ realClock: () => now });
  world.clock.freeze(true);
  const db = given ?? (await emptyDatabase());
  const env = { ...TEST_ENV, ...world.backendEnv, ...overrides };
  const backend = createBackend({
    env,
    db,
    clock: world.clock,
    fetch: (input, init) =>
      intercept?.(new Request(input, init), () => world.fetch(input, init)) ??
      world.fetch(input, init),
  });
  const { deps } = backend;

  async function call(name: string, body: unknown, headers: Record<string, string> = {}) {
    const init = body === undefined ? {} : { method: 'POST', body: JSON.stringify(body) };
    const url = `${TEST_ENV.SITE_ORIGIN}/functions/v1/${name}`;
    const response = await backend.handle(new Request(url, { ...init, headers }));
    return { status: response.status, body: await response.json() };
  }

  /** Lets real time pass with the worker running. */
  async function run(seconds = 10, step = 2) {
    for (let passed = 0; passed < seconds; passed += step) {
      now += step * 1000;
      await backend.runWorker();
    }
  }

  let signings = 0;
  async function sign(actions: (ToSign | Action)[], keys: PrivateKey[], chainId = world.chainId) {
    const { head, final } = await getInfo({
      hosts: world.chainHosts.slice(-1),
      fetch: world.fetch,
    });
    const transaction = buildTransaction(
      actions.map((action) => (action instanceof Action ? action : encodeAction(action))),
      final,
      Math.floor(head.time / 1000) + 60 + (signings++ % 60),
    );
    const digest = transaction.signingDigest(chainId);
    const signatures = keys.map((key) => String(key.signDigest(digest)));
    return { transaction: Serializer.objectify(transaction), signatures };
  }

  async function player(name: string, holdings: Record<string, unknown> = {}) {
    const { asset_ids: ids } = world.createAccount({ name, ...holdings });
    const { token } = await issueToken(deps, name);
    const key = world.privateKeyOf(name) as PrivateKey;
    return {
      name,
      ids,
      key,
      token,
      call: (fn: string, body: unknown) => call(fn, body, { 'x-wallet-token': token }),
      sign: (...actions: (ToSign | Action)[]) => sign(actions, [key]),
      /** Off chain. */
      balance: () => readBalance(db, name),
      credit: (amount: bigint) =>
        postTransfers(db, now, [{ from: TREASURY, to: name, amount, kind: 'import' }]),
    };
  }

  await run(2);
  return {
    world,
    db,
    env,
    backend,
    deps,
    call,
    run,
    sign,
    player,
    /** Lets real time pass without the worker. */
    wait: (seconds: number) => void (now += seconds * 1000),
    advanceDays: (days: number) => world.clock.advance(days * DAY_SECONDS),
  };
}

/** For `player`: one NFT of each of these templates. */
export function holding(...templateIds: number[]) {
  return { assets: templateIds.map((template_id) => ({ template_id, count: 1 })) };
}
