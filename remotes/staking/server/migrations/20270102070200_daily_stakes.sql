create function game.note_stakes() returns trigger language plpgsql as $$
begin
  perform game.note_play(to_timestamp(staked_at), owner, 'staking/stake', count(*), 0)
  from new_rows group by owner, staked_at;
  return null;
end $$;
revoke all on function game.note_stakes from public;

create trigger note_play after insert on game.stakes
  referencing new table as new_rows
  for each statement execute function game.note_stakes();

do $$
begin
  perform game.note_play(to_timestamp(staked_at), owner, 'staking/stake', count(*), 0)
  from game.stakes group by owner, staked_at;
end $$;

create view game.staked_parents as
select owner, rarity, sum(stakes)::bigint as stakes from game.stake_groups
where kind = 'parent' group by owner, rarity;
comment on view game.staked_parents is 'Published. How many parents of each rarity each owner has staked.';
