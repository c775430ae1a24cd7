-- Each owner's active stakes, summed where they halve together, as those of one batch do. A list's
-- count, version and totals are read from here, so their cost does not follow the wallet's size.
create table game.stake_groups (
  owner text not null,
  kind text not null,
  rarity text not null,
  -- When they would have been staked, had they always been.
  aged_from bigint not null,
  -- Until when a parent's line is exact. Land has no line, and 0 here.
  halves_at bigint not null,
  stakes bigint not null,
  ids numeric not null,
  paid numeric not null,
  -- The sum of `reserved` for Land, and of `owed_base` for parents.
  base numeric not null,
  primary key (owner, kind, rarity, aged_from, halves_at)
);

-- One owner's stakes change under one lock, so these rows are never waited for.
create function game.regroup_stakes(removed game.stakes[], added game.stakes[]) returns void
language plpgsql as $$
declare
  emptied text[];
begin
  with change as (
    select owner, kind, rarity, staked_at - prior_seconds as aged_from,
      case when kind = 'land' then 0 else halves_at end as halves_at,
      sum(sign) as stakes, sum(sign * id) as ids, sum(sign * paid) as paid,
      sum(sign * case when kind = 'land' then reserved else owed_base end) as base
    from (select -1 as sign, * from unnest(removed) union all select 1, * from unnest(added)) as moved
    where ended_at is null
    group by 1, 2, 3, 4, 5
  ), written as (
    insert into game.stake_groups as groups
    select * from change where (stakes, ids, paid, base) <> (0, 0, 0, 0)
    on conflict (owner, kind, rarity, aged_from, halves_at) do update
    set stakes = groups.stakes + excluded.stakes, ids = groups.ids + excluded.ids,
      paid = groups.paid + excluded.paid, base = groups.base + excluded.base
    returning owner, stakes
  )
  select array_agg(owner) into emptied from written where stakes = 0;
  if emptied is not null then
    delete from game.stake_groups where owner = any(emptied) and stakes = 0;
  end if;
end $$;

create function game.follow_stakes() returns trigger language plpgsql as $$
declare
  removed game.stakes[];
  added game.stakes[];
begin
  -- The daily confirmation of a whole wallet changes nothing that is summed.
  if tg_op = 'UPDATE' then
    perform from (
      select id, owner, kind, rarity, staked_at, prior_seconds, halves_at, paid, reserved, owed_base,
        ended_at
      from new_rows
      except
      select id, owner, kind, rarity, staked_at, prior_seconds, halves_at, paid, reserved, owed_base,
        ended_at
      from old_rows
    ) as changed;
    if not found then return null; end if;
  end if;
  if tg_op <> 'INSERT' then removed := array(select old_rows::game.stakes from old_rows); end if;
  if tg_op <> 'DELETE' then added := array(select new_rows::game.stakes from new_rows); end if;
  perform game.regroup_stakes(removed, added);
  return null;
end $$;
revoke all on function game.regroup_stakes, game.follow_stakes from public;

create trigger group_inserted after insert on game.stakes
  referencing new table as new_rows
  for each statement execute function game.follow_stakes();
create trigger group_updated after update on game.stakes
  referencing old table as old_rows new table as new_rows
  for each statement execute function game.follow_stakes();
create trigger group_deleted after delete on game.stakes
  referencing old table as old_rows
  for each statement execute function game.follow_stakes();

select game.regroup_stakes('{}', array_agg(stakes)) from game.stakes where ended_at is null group by owner;

-- An owner's newest stakes, however many have ended.
create index on game.stakes (owner, id) where ended_at is null;
