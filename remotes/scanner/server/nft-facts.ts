import type { Nft } from '@bananas/clients/nft-index/nft';
import type { Rarity } from '@bananas/domain/nfts/rarity';

/** An NFT as the chain or the index shows it. `owner` is null once it is burned. */
export type NftFacts = Pick<Nft, 'owner' | 'templateId' | 'role'>;

/** A row of staking's published view `stake_records`. */
export interface LastStake {
  nft_id: string;
  owner: string;
  template_id: number;
  rarity: Rarity;
  staked_at: number;
  staked_block: number;
  prior_seconds: number;
  ended_at: number | null;
  end_reason: 'unstake' | 'moved' | null;
}
