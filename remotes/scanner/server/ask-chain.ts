import { getAccount } from '@bananas/clients/chain/get-account';
import { roleOf } from '@bananas/backend/chain/collection';
import { allOwned, readOwnership } from '@bananas/backend/chain/owned-assets';
import type { Deps } from '@bananas/backend/deps';
import { spendAllowance } from '@bananas/backend/http/rate-limit';
import { Refusal } from '@bananas/backend/http/refusal';
import type { LastStake, NftFacts } from './nft-facts';
import { unlessUnavailable } from './unless-unavailable';

/** The chain keeps NFTs by owner, so each wallet is a call. The index answers for the rest. */
const MAX_WALLETS = 25;
const MAX_HOLDINGS = 50_000;
const NFTS_PER_READ = 1_000;

/** Visitors together get one caller's allowance, so they cannot use up the nodes' rate limits. */
function spendReads(deps: Deps, reads: number): Promise<void> {
  return spendAllowance(deps, 'scanner:chain', deps.settings.RATE_LIMIT_PER_MINUTE, reads);
}

export async function accountExists(deps: Deps, name: string): Promise<boolean> {
  await spendReads(deps, 1);
  return (await getAccount(deps.chain, name)) !== undefined;
}

/** The wallet's parents and Land, by id. */
export async function readHoldings(deps: Deps, owner: string): Promise<Map<string, NftFacts>> {
  const held = new Map<string, NftFacts>();
  let count = 0;
  await spendReads(deps, 1);
  for await (const asset of allOwned(deps.chain, owner)) {
    if (++count > MAX_HOLDINGS) {
      const message = `${owner} holds over 50,000 NFTs. Scan its active stakes, or asset ids.`;
      throw new Refusal(422, 'wallet_too_large', message);
    }
    if (count % NFTS_PER_READ === 0) await spendReads(deps, 1);
    const role = await roleOf(deps, asset);
    if (role.rarity) held.set(asset.asset_id, { owner, templateId: asset.template_id, role });
  }
  return held;
}

/** Whether each stake's wallet still holds its NFT, for those that the chain could be asked about. */
export async function checkHolders(
  deps: Deps,
  stakes: readonly LastStake[],
): Promise<Map<string, boolean>> {
  const byWallet = new Map<string, string[]>();
  // Only an active stake can have changed since the worker last looked, so those go first.
  const isOver = ({ ended_at }: LastStake): number => Number(ended_at !== null);
  for (const { owner, nft_id } of stakes.toSorted((a, b) => isOver(a) - isOver(b))) {
    const ids = byWallet.get(owner) ?? [];
    ids.push(nft_id);
    byWallet.set(owner, ids);
  }

  const holds = new Map<string, boolean>();
  async function check([owner, ids]: [string, string[]]): Promise<void> {
    await spendReads(deps, 1 + Math.ceil(ids.length / NFTS_PER_READ));
    const { owned } = await readOwnership(deps.chain, owner, ids);
    for (const id of ids) holds.set(id, owned.has(id));
  }
  await Promise.all(
    [...byWallet].slice(0, MAX_WALLETS).map((wallet) => unlessUnavailable(check(wallet))),
  );
  return holds;
}
