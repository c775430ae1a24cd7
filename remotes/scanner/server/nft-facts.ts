import type { Nft } from '@bananas/clients/nft-index/nft';
import type { StakeRow } from '@bananas/staking/server';

/** An NFT as the chain or the index shows it. `owner` is null once it is burned. */
export type NftFacts = Pick<Nft, 'owner' | 'templateId' | 'role'>;

export type LastStake = Pick<
  StakeRow,
  | 'nft_id'
  | 'owner'
  | 'template_id'
  | 'rarity'
  | 'staked_at'
  | 'staked_block'
  | 'prior_seconds'
  | 'ended_at'
  | 'end_reason'
>;
