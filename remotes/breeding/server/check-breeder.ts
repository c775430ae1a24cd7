import { type Deps, describeNft, knownTemplates, Refusal } from '@bananas/backend';
import { allOwned, findOwned, type OwnedAsset } from '@bananas/clients/chain/owned-assets';
import { withCurrentHost } from '@bananas/clients/chain/with-current-host';
import type { Connection } from '@bananas/clients/connection';
import type { Rarity } from '@bananas/domain/nfts/rarity';
import { passTemplates } from '@bananas/domain/nfts/templates';
import { type BreedTerms, PASS_COMING, PASS_REQUIRED } from '../contract/orders';
import { describePass } from './pass-orders';

/** What one request lists. Parents further on in a wallet are asked for by id. */
const FIRST_PAGE = 1000;

/** Those of `ids` that the account holds. Undefined when it holds no pass. */
async function findWithPass(
  deps: Deps,
  host: Connection,
  account: string,
  ids: readonly string[],
): Promise<Map<string, OwnedAsset> | undefined> {
  const passes = passTemplates(await knownTemplates(deps));
  const owned = new Map<string, OwnedAsset>();
  let hasPass = false;
  let read = 0;
  for await (const asset of allOwned(host, account)) {
    const { asset_id, collection_name, template_id } = asset;
    hasPass ||= collection_name === deps.settings.COLLECTION && passes.includes(template_id);
    if (ids.includes(asset_id)) owned.set(asset_id, asset);
    if (hasPass && owned.size === ids.length) return owned;
    if (++read >= FIRST_PAGE && hasPass) return findOwned(host, account, ids);
  }
  return hasPass ? owned : undefined;
}

async function parentRarity(deps: Deps, id: string, asset?: OwnedAsset): Promise<Rarity> {
  if (!asset) throw new Refusal(403, 'not_owner', `NFT #${id} is not in your wallet.`);
  const { kind, rarity } = (await describeNft(deps, asset)).role;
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
): Promise<Omit<BreedTerms, 'order_id' | 'account'>> {
  if (parentA === parentB) throw new Refusal(400, 'same_parent', 'Select two different parents.');
  const owned = await withCurrentHost(deps.chain, (host) =>
    findWithPass(deps, host, account, [parentA, parentB]),
  );
  if (!owned) {
    const { pass } = await describePass(deps, account);
    // 403 pass_required: The wallet has no Breed Pass. The sentence says if one is on its way.
    throw new Refusal(403, 'pass_required', pass === 'on_its_way' ? PASS_COMING : PASS_REQUIRED);
  }
  const rarityA = await parentRarity(deps, parentA, owned.get(parentA));
  const rarityB = await parentRarity(deps, parentB, owned.get(parentB));
  return { parentA, rarityA, parentB, rarityB };
}
