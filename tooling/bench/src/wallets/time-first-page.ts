import { createBackend } from '@bananas/backend/backend';
import { RARITIES } from '@bananas/domain/nfts/rarity';
import { CHILD_TEMPLATES } from '@bananas/domain/nfts/templates';
import { loadServerCode } from '@bananas/sandbox/server/load-server-code';
import type { Sandbox } from '@bananas/sandbox/start-sandbox';
import { MAX_BATCH } from '@bananas/staking/contract/staking-rules';
import { lockPool, openStakes } from '@bananas/staking/server';
import { callStaking } from '../backend/call-staking';

const CALLS = 20;
let lastNft = 0;

/** Stakes that each began in a second of their own, without their NFTs on chain. */
export async function addSingleStakes(
  { db, world }: Sandbox,
  owner: string,
  count: number,
): Promise<void> {
  for (let start = 0; start < count; start += MAX_BATCH) {
    await db.transaction(async (tx) => {
      const pool = await lockPool(tx, world.clock);
      const wanted = Array.from({ length: Math.min(MAX_BATCH, count - start) }, (_, n) => {
        const rarity = RARITIES[n % RARITIES.length] ?? 'common';
        const nft = { kind: 'parent', rarity, template_id: CHILD_TEMPLATES[rarity] } as const;
        // A block that never comes keeps the worker from looking for these NFTs.
        const since = { staked_at: pool.now - start - n, staked_block: 2 ** 40 };
        return { ...nft, ...since, owner, nft_id: `${++lastNft}` };
      });
      await openStakes(tx, pool, 10n ** 20n, wanted);
    });
  }
}

/** Gives a way to read the CPU of one first page. The database runs in this process, and counts. */
export async function firstPageTimer({
  backendEnv: env,
  db,
  world: { clock },
}: Sandbox): Promise<(owner: string) => Promise<{ cpuMs: number }>> {
  const backend = createBackend(await loadServerCode(), { env, db, clock });
  return async (owner) => {
    const call = { token: '', body: { action: 'list', owner, limit: 24 } };
    const before = process.cpuUsage();
    for (let n = 0; n < CALLS; n++) await callStaking(backend, call);
    const { user, system } = process.cpuUsage(before);
    return { cpuMs: (user + system) / 1000 / CALLS };
  };
}
