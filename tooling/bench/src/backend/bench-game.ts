import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadServerCode } from '@bananas/sandbox/server/load-server-code';
import { type Backend, createBackend } from '@bananas/backend/backend';
import { openPostgres } from '@bananas/backend/database/open-postgres';
import { openStakes, lockPool, stakingSettings } from '@bananas/staking/server';
import { createScratchDatabase } from '@bananas/sandbox/test-support/scratch-database';
import { issueToken } from '@bananas/backend/wallet-auth/wallet-token';
import { CHILD_TEMPLATES, LAND_TEMPLATES, type StakeKind } from '@bananas/domain/nfts/templates';
import { type Sandbox, startSandbox } from '@bananas/sandbox/start-sandbox';
import { withHoldings } from './stand-in-node';

export const CALLERS = 32;
/** So that a stake has more than the minimum by its next claim. */
const GAME_MS_PER_READING = 60_000;

export interface BenchGame {
  sandbox: Sandbox;
  databaseUrl: string;
  /** For files that go when the game closes. */
  folder: string;
  /** Reaches the sandbox's hosts, which show the NFTs of `addStakes` as held. */
  fetch: typeof fetch;
  backend: Backend;
  tokenOf: (owner: string) => Promise<string>;
  /** Opens stakes by the backend's own rule, without minting their NFTs. Gives their ids. */
  addStakes: (owners: readonly string[], kind?: StakeKind) => Promise<string[]>;
  /** Moves the game's clock on. */
  skip: (seconds: number) => void;
  close: () => Promise<void>;
}

/** A sandbox on a new database of this server, and a backend whose game clock runs fast. */
export async function openBenchGame(serverUrl: string): Promise<BenchGame> {
  const { url: databaseUrl, drop } = await createScratchDatabase(serverUrl);
  const stateDir = await mkdtemp(join(tmpdir(), 'bananas-bench-'));
  const backendEnv = {
    REWARD_POOL: '1000000000000',
    RATE_LIMIT_PER_MINUTE: '100000000',
    HOST_REQUESTS_PER_MINUTE: '100000000',
  };
  const sandbox = await startSandbox({ port: 0, stateDir, databaseUrl, backendEnv, seed: false });

  const db = openPostgres(databaseUrl, CALLERS);
  let gameTime = Date.now();
  const clock = { real: Date.now, game: () => (gameTime += GAME_MS_PER_READING) };
  const held = new Map<number, number>();
  const node = withHoldings(sandbox.world.fetch, sandbox.config.collection, held);
  const fetch: BenchGame['fetch'] = (input, init) => node(new Request(input, init));
  const options = { env: sandbox.backendEnv, db, clock, fetch };
  const backend = createBackend(await loadServerCode(), options);

  return {
    sandbox,
    databaseUrl,
    folder: stateDir,
    fetch,
    backend,
    tokenOf: async (owner) => (await issueToken(backend.deps, owner)).token,
    addStakes: (owners, kind = 'parent') =>
      db.transaction(async (tx) => {
        const pool = await lockPool(tx, clock);
        const template_id = (kind === 'land' ? LAND_TEMPLATES : CHILD_TEMPLATES).mythic;
        const nft = { kind, rarity: 'mythic', template_id } as const;
        // A block that never comes keeps the worker from looking for these NFTs.
        const since = { staked_at: pool.now, staked_block: 2 ** 40 };
        const wanted = owners.map((owner) => ({
          ...nft,
          ...since,
          owner,
          nft_id: String(held.set(held.size + 1, template_id).size),
        }));
        const { outcomes } = await openStakes(
          tx,
          pool,
          stakingSettings(backend.deps.settings).REWARD_POOL,
          wanted,
        );
        return [...outcomes.values()].map((outcome) => {
          if (outcome instanceof Error) throw outcome;
          return String(outcome.id);
        });
      }),
    skip: (seconds) => void (gameTime += seconds * 1000),
    async close() {
      await db.close();
      await sandbox.close();
      await drop();
      await rm(stateDir, { recursive: true });
    },
  };
}
