-- An owner's staked NFTs in the order of their ids, which are digits kept as text.
create index on game.stakes (owner, length(nft_id), nft_id collate "C") where ended_at is null;
