import { type Deps, knownTemplates, Refusal } from '@bananas/backend';
import { getAssetsByIds } from '@bananas/clients/nft-index/assets';
import { isUpstreamFault } from '@bananas/clients/upstream-fault';
import type { NftFacts } from './nft-facts';
import type { Index } from './open-index';

interface LookUp {
  /** An id that the collection does not have is left out. */
  nfts: Map<string, NftFacts>;
  isCurrent: boolean;
}

/** Asks a host that is behind only when no other answers. */
export async function lookUp(deps: Deps, index: Index, ids: readonly string[]): Promise<LookUp> {
  const game = { collection: deps.settings.COLLECTION, templates: await knownTemplates(deps) };
  for (const hosts of [index.current, index.others].filter((each) => each.hosts.length > 0)) {
    try {
      const found = await getAssetsByIds(hosts, game, ids);
      const nfts = new Map(found.map((nft) => [nft.id, nft]));
      return { nfts, isCurrent: hosts === index.current };
    } catch (error) {
      if (!isUpstreamFault(error)) throw error;
    }
  }
  const message = 'The NFT index cannot be read just now. Please try again.';
  throw new Refusal(503, 'index_unavailable', message);
}
