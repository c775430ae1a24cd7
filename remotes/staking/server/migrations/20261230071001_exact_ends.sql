alter table game.stakes
  -- What was credited for time after the NFT had left, and how much of that has been taken back.
  add overpaid numeric(30, 0) not null default 0,
  add taken_back numeric(30, 0) not null default 0 check (taken_back between 0 and overpaid),
  -- When the chain showed the NFT in the wallet after the stake's first block had become final.
  -- Until then a fork, or a node that was behind, may have let through an NFT that the owner did
  -- not hold. It is 0 once the NFT has been seen leaving the wallet.
  add proven_at bigint default 0;
alter table game.stakes alter proven_at drop default;
update game.stakes set proven_at = null
where ended_at is null
  and (verify_block = staked_block + 1 or doubted and confirmed_at = settled_at and paid = 0);
create index on game.stakes (owner) where taken_back < overpaid;
create index on game.stakes (owner) where doubted and ended_at is null;

-- A list shows which stakes wait.
create trigger mark_doubted before update of doubted on game.stakes
  for each row when (old.doubted <> new.doubted) execute function game.mark_stake_changed();

-- The round that is confirming ownership holds this, so that others do not ask the same again.
alter table game.follower add confirming_until timestamptz not null default 'epoch';

create or replace function game.note_ownership(
  holder text, held bigint[], missing bigint[], read_at bigint,
  passed_block bigint, read_block bigint, await_block bigint
) returns table (stake game.stakes, version text) language plpgsql as $$
begin
  perform game.lock_owner(holder);
  return query
    update game.stakes s
    set confirmed_at = greatest(confirmed_at, read_at), doubted = false,
      proven_at = coalesce(proven_at, case when verify_block <= passed_block then read_at end),
      verify_block = case when verify_block > passed_block then verify_block end
    where id = any (held) and ended_at is null and (not doubted or verify_block <= passed_block)
    returning s, s.xmin::text;
  -- A host that has not reached the stake's own block proves nothing.
  return query
    update game.stakes s set doubted = true, verify_block = await_block
    where id = any (missing) and ended_at is null
      and case when doubted then verify_block <= passed_block else staked_block <= read_block end
    returning s, s.xmin::text;
end $$;
