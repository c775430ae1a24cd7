import { type Deps, describeNft, Refusal } from '@bananas/backend';
import { readOwnership } from '@bananas/clients/chain/owned-assets';
import type { NewStake } from './open-stakes';

export interface Found {
  /** In the order asked. */
  stakeable: Omit<NewStake, 'staked_at'>[];
  /** Why an id is not among them. */
  refusalOf: (id: string) => Refusal;
}

/** Asks the chain which of these NFTs the owner holds, and what they are. */
export async function findStakeable(
  deps: Deps,
  owner: string,
  ids: readonly string[],
): Promise<Found> {
  const { block, owned } = await readOwnership(deps.chain, owner, ids);
  const stakeable: Found['stakeable'] = [];
  const refusals = new Map<string, Refusal>();

  for (const id of new Set(ids)) {
    const asset = owned.get(id);
    if (!asset) continue;
    const { kind, rarity } = (await describeNft(deps, asset)).role;
    if (kind !== 'parent' && kind !== 'land') {
      refusals.set(id, new Refusal(400, 'not_stakeable', 'Not stakeable'));
    } else if (!rarity) {
      refusals.set(id, new Refusal(400, 'invalid_rarity', 'Invalid rarity'));
    } else {
      const { template_id } = asset;
      stakeable.push({ nft_id: id, owner, template_id, kind, rarity, staked_block: block });
    }
  }
  return {
    stakeable,
    refusalOf: (id) =>
      refusals.get(id) ?? new Refusal(403, 'not_owner', `${owner} does not hold NFT #${id}.`),
  };
}
