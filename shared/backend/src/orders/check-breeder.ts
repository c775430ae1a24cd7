import type { Rarity } from '@bananas/domain/rarity';
import { roleOf } from '../chain/collection';
import { allOwned, findOwned, type OwnedAsset } from '../chain/owned-assets';
import type { Deps } from '../deps';
import { Refusal } from '../http/refusal';
import type { Parents } from './order-row';

async function requirePass({ chain, settings }: Deps, account: string): Promise<void> {
  for await (const { collection_name, template_id } of allOwned(chain, account)) {
    if (collection_name === settings.COLLECTION && template_id === settings.TEMPLATES.pass) return;
  }
  throw new Refusal(403, 'pass_required', 'Breed Pass required (not consumed)');
}

async function parentRarity(deps: Deps, id: string, asset?: OwnedAsset): Promise<Rarity> {
  if (!asset) throw new Refusal(403, 'not_owner', `NFT #${id} is not in your wallet.`);
  const { kind, rarity } = await roleOf(deps, asset);
  if (kind === 'land') {
    throw new Refusal(400, 'land_cannot_breed', `NFT #${id} is Land, which cannot breed.`);
  }
  if (kind !== 'parent')
    throw new Refusal(400, 'not_a_parent', `NFT #${id} is not a Banana Parent.`);
  if (!rarity) throw new Refusal(400, 'invalid_rarity', 'Invalid rarity');
  return rarity;
}

/** Checks on chain that the account holds a pass and two different parents. */
export async function checkBreeder(
  deps: Deps,
  account: string,
  { parentA, parentB }: { parentA: string; parentB: string },
): Promise<Parents> {
  if (parentA === parentB) throw new Refusal(400, 'same_parent', 'Select two different parents.');
  await requirePass(deps, account);
  const owned = await findOwned(deps.chain, account, [parentA, parentB]);
  const rarityA = await parentRarity(deps, parentA, owned.get(parentA));
  const rarityB = await parentRarity(deps, parentB, owned.get(parentB));
  return { parentA, rarityA, parentB, rarityB };
}
