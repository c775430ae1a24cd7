import { DAY_SECONDS } from '@bananas/domain/time';
import type { ToSign } from '@bananas/domain/wire/signing';
import { PROFILES, TEST_PROFILE } from '../timing/profiles';
import { loadServerCode } from '../server/load-server-code';
import { VirtualTime } from '../virtual-time';
import { createWorld } from '../world/world';
import { Action, type PrivateKey, Serializer } from '@wharfkit/antelope';
import { createBackend } from '@bananas/backend/backend';
import { encodeAction } from '@bananas/backend/chain/actions';
import type { Database } from '@bananas/backend/database/database';
import { postTransfers, readBalance, TREASURY } from '@bananas/backend/ledger/ledger';
import type { ServerCode } from '@bananas/backend/features/server-code';
import { setBudget } from '@bananas/backend/operator/features';
import { buildTransaction } from '@bananas/backend/outbox/sign-job';
import type { Env } from '@bananas/backend/deps/settings';
import { isWorkerDue } from '@bananas/backend/worker/schedule';
import { issueToken } from '@bananas/backend/wallet-auth/wallet-token';
import { emptyDatabase } from './test-database';

export const TEST_ENV = {
  SITE_ORIGIN: 'http://127.0.0.1:4000',
  WALLET_TOKEN_SECRET: 'a wallet token secret for the tests',
  WORKER_SECRET: 'a worker secret that only tests use',
  DEVELOPER_EMAIL: 'developer@example.com',
  SUPABASE_URL: 'http://127.0.0.1:4000',
  SUPABASE_SECRET_KEYS: '{"default":"sb_secret_tests"}',
};

interface Options {
  /** With `wax`, calls wait on slow hosts, time passes while they do, and the limits are production's. */
  profile?: 'quick' | 'wax';
  env?: Env;
  db?: Database;
  /** Takes the place of the server code, which it is given. */
  code?: (found: ServerCode) => ServerCode;
  /** Sees every call that the backend makes. `next` passes it on to the world. */
  intercept?: (request: Request, next: () => Promise<Response>) => Promise<Response>;
}

export type TestGame = Awaited<ReturnType<typeof createTestGame>>;
export type Player = Awaited<ReturnType<TestGame['player']>>;

/** The real backend against the sandbox's world. Both clocks stand still until a test moves them. */
export async function createTestGame({
  profile,
  env: overrides,
  db: given,
  code = (found) => found,
  intercept,
}: Options = {}) {
  const isWax = profile === 'wax';
  const time = new VirtualTime();
  const world = createWorld({
    realClock: time.now,
    sleep: time.sleep,
    profile: isWax ? PROFILES.wax : TEST_PROFILE,
  });
  // Elsewhere a test may hold one call still while it runs others, which would stop virtual time.
  const asTask = <Result>(work: () => Promise<Result>) => (isWax ? time.run(work) : work());
  world.clock.freeze(true);
  const db = time.watch(given ?? (await emptyDatabase()));
  const limits = isWax
    ? {}
    : {
        RATE_LIMIT_PER_MINUTE: '100000',
        HOST_REQUESTS_PER_MINUTE: '1000000',
        FEATURE_ROUND_SECONDS: '0',
      };
  const env = { ...TEST_ENV, ...world.backendEnv, ...limits, ...overrides };
  const backend = createBackend(code(await loadServerCode()), {
    env,
    db,
    clock: world.clock,
    // Each call begins at the first chain host, which is the one that faults strike.
    jitter: isWax ? Math.random : () => 0,
    fetch: (input, init) =>
      intercept?.(new Request(input, init), () => world.fetch(input, init)) ??
      world.fetch(input, init),
  });
  const { deps } = backend;

  async function call(name: string, body: unknown, headers: Record<string, string> = {}) {
    const init = body === undefined ? {} : { method: 'POST', body: JSON.stringify(body) };
    const url = `${TEST_ENV.SITE_ORIGIN}/functions/v1/${name}`;
    return asTask(async () => {
      const response = await backend.handle(new Request(url, { ...init, headers }));
      return { status: response.status, body: await response.json() };
    });
  }

  /** Lets real time pass with the worker running. */
  async function run(seconds = 10, step = world.profile.workerPeriodSeconds) {
    const runIfDue = async () => (await isWorkerDue(deps)) && backend.runWorker();
    if (isWax) return time.repeat(runIfDue, step * 1000, seconds * 1000);
    for (let passed = 0; passed < seconds; passed += step) {
      time.skip(step * 1000);
      await backend.runWorker();
    }
  }

  let signings = 0;
  async function sign(actions: (ToSign | Action)[], keys: PrivateKey[], chainId = world.chainId) {
    // A wallet has hosts of its own: it does not use up the backend's.
    const { blocks } = world.chain;
    const { head } = world.chain.view();
    const number = world.chain.finalAt(head);
    const transaction = buildTransaction(
      actions.map((action) => (action instanceof Action ? action : encodeAction(action))),
      { number, id: blocks.idOf(number), time: blocks.timeOf(number) },
      Math.floor(blocks.timeOf(head) / 1000) + 60 + (signings++ % 60),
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
        postTransfers(db, deps, [
          { from: TREASURY, to: name, amount, kind: 'import', title: 'Opening balance' },
        ]),
    };
  }

  await run(2);
  return {
    world,
    time,
    db,
    env,
    backend,
    deps,
    call,
    run,
    sign,
    player,
    /** All that a feature may credit, in units. It is 0 until then. */
    setBudget: (feature: string, amount: bigint) => setBudget(deps, feature, amount),
    /** Lets real time pass without the worker. */
    wait: (seconds: number) => time.skip(seconds * 1000),
    advanceDays: (days: number) => world.clock.advance(days * DAY_SECONDS),
  };
}

/** For `player`: one NFT of each of these templates. */
export function holding(...templateIds: number[]) {
  return { assets: templateIds.map((template_id) => ({ template_id, count: 1 })) };
}
