-- Parents are reserved for as a group. contract/parents-reserve.ts explains these figures.
alter table game.stakes
  add owed_slope numeric not null default 0,
  add owed_base numeric not null default 0,
  -- When the two above must be worked out again.
  add halves_at bigint not null default 0;
create index on game.stakes (halves_at) where ended_at is null and kind = 'parent';

-- Until the worker has valued a parent, all that it reserved counts as owed.
-- The factor is 2,592,000 x 10^18 x 2^119.
update game.stakes set owed_base = reserved * 1722679482537250971283333950123326570496000000000000000000000
where ended_at is null and kind = 'parent';

alter table game.pool
  -- The sum of the parents' rate up to `changed_at`.
  add rate_sum numeric not null default 0,
  -- The parents' part of `reserved`.
  add parents_reserve numeric(30, 0) not null default 0 check (parents_reserve >= 0),
  -- The sums of the active parents' reserved, owed_slope and owed_base.
  add parents_undiluted numeric(30, 0) not null default 0,
  add owed_slope numeric not null default 0,
  add owed_base numeric not null default 0;
update game.pool set (parents_reserve, parents_undiluted, owed_base) = (
  select coalesce(sum(reserved), 0), coalesce(sum(reserved), 0), coalesce(sum(owed_base), 0)
  from game.stakes where ended_at is null and kind = 'parent'
);
update game.pool set rate_sum = (
  select rates.rate_sum + rate * (changed_at - since) from game.rates order by since desc limit 1
);

-- Earlier functions stay live until the new ones are deployed, and no switch pauses their worker.
-- They would change the pool without the figures above, so their transaction is refused whole.
create function game.refuse_outdated_pool_change() returns trigger language plpgsql as $$
begin
  raise exception 'These functions are older than the database. Deploy the current ones.';
end $$;
revoke all on function game.refuse_outdated_pool_change from public;
create trigger keeps_rate_sum before update of changed_at on game.pool for each row
when (new.changed_at > old.changed_at and new.rate_sum = old.rate_sum)
execute function game.refuse_outdated_pool_change();
