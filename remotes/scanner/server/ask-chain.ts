import { type Deps, describeNft, Refusal } from '@bananas/backend';
import { getAccount } from '@bananas/clients/chain/get-account';
import { allOwned, readOwnership } from '@bananas/clients/chain/owned-assets';
import type { LastStake, NftFacts } from './nft-facts';
import { unlessUnavailable } from './unless-unavailable';

/** The chain keeps NFTs by owner, so each wallet is a call. The index answers for the rest. */
const MAX_WALLETS = 25;
const MAX_HOLDINGS = 50_000;

export async function accountExists(deps: Deps, name: string): Promise<boolean> {
  return (await getAccount(deps.chain, name)) !== undefined;
}

/** The wallet's parents and Land, by id. */
export async function readHoldings(deps: Deps, owner: string): Promise<Map<string, NftFacts>> {
  const held = new Map<string, NftFacts>();
  let count = 0;
  for await (const asset of allOwned(deps.chain, owner)) {
    if (++count > MAX_HOLDINGS) {
      const message = `${owner} holds over 50,000 NFTs. Scan its active stakes, or asset ids.`;
      throw new Refusal(422, 'wallet_too_large', message);
    }
    const { role } = await describeNft(deps, asset);
    if (role.rarity) held.set(asset.asset_id, { owner, templateId: asset.template_id, role });
  }
  return held;
}

/** Whether each stake's wallet still holds its NFT, for those that the chain could be asked about. */
export async function checkHolders(
  deps: Deps,
  stakes: readonly LastStake[],
): Promise<{ holds: Map<string, boolean>; head: number }> {
  const byWallet = new Map<string, string[]>();
  // Only an active stake can have changed since the worker last looked, so those go first.
  const isOver = ({ ended_at }: LastStake): number => Number(ended_at !== null);
  for (const { owner, nft_id } of stakes.toSorted((a, b) => isOver(a) - isOver(b))) {
    const ids = byWallet.get(owner) ?? [];
    ids.push(nft_id);
    byWallet.set(owner, ids);
  }

  const holds = new Map<string, boolean>();
  let head = 0;
  async function check([owner, ids]: [string, string[]]): Promise<void> {
    const { block, owned } = await readOwnership(deps.chain, owner, ids);
    head = Math.max(head, block);
    for (const id of ids) holds.set(id, owned.has(id));
  }
  const wallets = [...byWallet].slice(0, MAX_WALLETS);
  await deps.inParallel(wallets, (wallet) => unlessUnavailable(check(wallet)));
  return { holds, head };
}
