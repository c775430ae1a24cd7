-- When the chain last showed the NFT in its owner's wallet, in seconds on the game's clock.
-- Earlier stakes start at 0, so each is confirmed before its next claim.
alter table game.stakes add column confirmed_at bigint not null default 0;
create index on game.stakes (confirmed_at) where ended_at is null and verify_block is null;

-- From here on `doubted` is true only while the NFT is missing and the index is awaited.
update game.stakes set doubted = false where doubted and verify_block is null;
