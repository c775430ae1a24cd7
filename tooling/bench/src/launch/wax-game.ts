import { type Backend, createBackend } from '@bananas/backend/backend';
import type { Database } from '@bananas/backend/database/database';
import { type BackendOptions, createDeps } from '@bananas/backend/deps/deps';
import { postTransfers, TREASURY } from '@bananas/backend/ledger/ledger';
import { issueToken } from '@bananas/backend/wallet-auth/wallet-token';
import { runRound } from '@bananas/backend/worker/round';
import { isWorkerDue } from '@bananas/backend/worker/schedule';
import { bananas } from '@bananas/domain/money/amount';
import { CHILD_TEMPLATES, PASS_TEMPLATE } from '@bananas/domain/nfts/templates';
import { PROFILES } from '@bananas/sandbox/timing/profiles';
import { backendSettings } from '@bananas/sandbox/server/backend-settings';
import { loadServerCode } from '@bananas/sandbox/server/load-server-code';
import { VirtualTime } from '@bananas/sandbox/virtual-time';
import { createWorld, type World } from '@bananas/sandbox/world/world';

const SERVER_CODE = await loadServerCode();
const SITE = 'http://127.0.0.1:4000';
const FUNCTIONS = `${SITE}/functions/v1/`;
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

export interface Player {
  name: string;
  address: string;
  token: string;
  /** Two mythic parents, which always give a child, and a pass. */
  nfts: string[];
}

export interface Reply {
  status: number;
  body: unknown;
}

/** The real backend, cold for every call, on the `wax` profile in virtual time. */
export class WaxGame {
  readonly time = new VirtualTime();
  readonly world: World;
  readonly backend: Backend;
  /** Every answer that was not a 2xx, and every call. */
  readonly refusals: Reply[] = [];
  calls = 0;
  /** Every call of a function, whoever made it, by name. */
  readonly billed = new Map<string, number>();
  historyRequests = 0;
  private readonly options: BackendOptions;
  private players = 0;

  constructor(db: Database, settings: Record<string, string> = {}) {
    const { time } = this;
    this.world = createWorld({ realClock: time.now, sleep: time.sleep, profile: PROFILES.wax });
    let draws = 0;
    this.options = {
      env: { ...backendSettings(this.world, SITE, 'benchmark'.repeat(4)), ...settings },
      db: time.watch(db),
      clock: this.world.clock,
      jitter: () => (++draws * GOLDEN_RATIO) % 1,
      fetch: (input, init) => {
        if (typeof input === 'string' && input.startsWith(FUNCTIONS))
          return this.handle(input.slice(FUNCTIONS.length), init);
        if (typeof input === 'string' && /\/(v2|trace_api)\//.test(input)) this.historyRequests++;
        // The clients' timeouts run on real time, which means nothing here.
        return this.world.fetch(input, { ...init, signal: null });
      },
    };
    this.backend = createBackend(SERVER_CODE, this.options);
  }

  private bill(name: string): void {
    this.billed.set(name, (this.billed.get(name) ?? 0) + 1);
  }

  private handle(name: string, init: RequestInit | undefined): Promise<Response> {
    this.bill(name);
    return this.backend.handle(new Request(FUNCTIONS + name, init));
  }

  /** `balance` is off chain. A breeder also has the NFTs, and in the wallet the fee for one breed. */
  async addPlayer({ isBreeder = false, address = '', balance = 100 } = {}): Promise<Player> {
    const number = String(++this.players);
    const name = `player${number.replace(/\d/g, (digit) => 'abcdefghij'.charAt(Number(digit)))}`;
    const assets = [
      { template_id: CHILD_TEMPLATES.mythic, count: 2 },
      { template_id: PASS_TEMPLATE, count: 1 },
    ];
    const made = this.world.createAccount({ name, ...(isBreeder && { bananas: 2000, assets }) });
    const { deps } = this.backend;
    await postTransfers(deps.db, deps, [
      {
        from: TREASURY,
        to: name,
        amount: bananas(balance),
        kind: 'import',
        title: 'Opening balance',
      },
    ]);
    const { token } = await issueToken(deps, name);
    return { name, token, nfts: made.asset_ids, address: address || `address ${number}` };
  }

  async addPlayers(
    count: number,
    options?: Parameters<WaxGame['addPlayer']>[0],
  ): Promise<Player[]> {
    const players: Player[] = [];
    while (players.length < Math.round(count)) players.push(await this.addPlayer(options));
    return players;
  }

  call(
    { token, address }: Omit<Player, 'name' | 'nfts'>,
    name: string,
    body: object,
  ): Promise<Reply> {
    const headers = { 'x-wallet-token': token, 'x-forwarded-for': address };
    const init = { method: 'POST', headers, body: JSON.stringify(body) };
    this.calls++;
    return this.time.run(async () => {
      const response = await this.handle(name, init);
      const reply: Reply = { status: response.status, body: await response.json() };
      if (!response.ok) this.refusals.push(reply);
      return reply;
    });
  }

  /** As an uptime monitor asks. */
  isHealthy(): Promise<boolean> {
    return this.time.run(async () => (await this.handle('health', undefined)).ok);
  }

  runWorker(): Promise<unknown> {
    return this.time.run(() => this.backend.runWorker());
  }

  /** One tick of pg_cron, and the further rounds that a round asks for. */
  private async tick(): Promise<void> {
    const { deps } = this.backend;
    for (let isDue = await isWorkerDue(deps); isDue;) {
      isDue = false;
      this.bill('worker');
      await runRound(createDeps(this.options, deps.settings), async () => (isDue = true));
    }
  }

  /** Lets the set-up become final, and starts the counts from there. */
  async warmUp(): Promise<void> {
    this.time.skip(200_000);
    await this.runWorker();
    this.world.nodeRequests.reset();
    this.historyRequests = 0;
  }

  /** Runs the worker's schedule for as long as `play` lasts. */
  async withWorker<Result>(play: () => Promise<Result>): Promise<Result> {
    const state = { isPlaying: true };
    const result = play().finally(() => (state.isPlaying = false));
    const rounds: Promise<unknown>[] = [];
    const schedule = async (): Promise<void> => {
      while (state.isPlaying) {
        await this.time.sleep(PROFILES.wax.workerPeriodSeconds * 1000);
        if (state.isPlaying) rounds.push(this.time.run(() => this.tick()));
      }
      await Promise.all(rounds);
    };
    return (await Promise.all([result, schedule()]))[0];
  }

  /** Seconds from `since` to the block that holds this transaction, or Infinity if none does. */
  secondsToBlock(since: number, txid: string | null | undefined): number {
    const { byId, blocks } = this.world.chain;
    const block = byId.get(txid ?? '')?.block;
    return block === undefined ? Infinity : (blocks.timeOf(block) - since) / 1000;
  }
}
