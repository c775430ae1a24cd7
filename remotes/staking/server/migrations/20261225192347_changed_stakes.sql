-- The transaction that last changed what a list shows of the stake. A reader keeps its snapshot and
-- later asks for the transactions that it did not see, so the order of commits does not matter.
-- There is no index on it, which would make every claim write all the table's indexes.
alter table game.stakes add changed_in xid8 not null default '0';
alter table game.stakes alter changed_in set default pg_current_xact_id();

create function game.mark_stake_changed() returns trigger language plpgsql as $$
begin
  new.changed_in := pg_current_xact_id();
  return new;
end $$;
revoke all on function game.mark_stake_changed from public;

create trigger mark_changed
  before update of nft_id, template_id, kind, rarity, staked_at, prior_seconds, settled_at, accrual,
    paid, ended_at
  on game.stakes
  for each row execute function game.mark_stake_changed();
