-- Every table lives in `game`, a schema that the API roles are never granted.
-- Amounts are whole units of 1e-8 BANANAS.
create schema game;
revoke all on schema game from public;

-- A collector's account has their WAX name. The game's own start with '@', which no name can.
create table game.balances (
  account text primary key,
  balance numeric(30, 0) not null default 0 check (balance >= 0)
);

create table game.ledger (
  id bigint generated always as identity primary key,
  -- '@treasury' is the world outside the ledger: tokens come from it and are paid out to it.
  from_account text not null,
  to_account text not null check (to_account <> from_account),
  amount numeric(30, 0) not null check (amount > 0),
  kind text not null check (
    kind in (
      'claim', 'unstake', 'moved', 'import', 'order_refund',
      'withdrawal', 'payout', 'withdrawal_refund'
    )
  ),
  job_id uuid,
  at timestamptz not null
);
create index on game.ledger (from_account, id);
create index on game.ledger (to_account, id);
-- A job is debited once, and then paid or refunded once.
create unique index on game.ledger (job_id, (kind = 'withdrawal'));

-- Each transfer as its two entries, which sum to zero.
create view game.ledger_entries as
  select id, from_account as account, -amount as amount, kind, job_id, at from game.ledger
  union all
  select id, to_account, amount, kind, job_id, at from game.ledger;

-- Balances follow the ledger by trigger, so no caller can write one without the other.
-- Rows are locked in one order, so two postings never deadlock. Collectors come before the game's
-- own accounts, because a withdrawal holds its collector's row before it posts.
create function game.apply_transfers() returns trigger language plpgsql as $$
declare
  change record;
begin
  for change in
    select account, sum(amount) as amount
    from (
      select from_account as account, -amount as amount from posted
      union all
      select to_account, amount from posted
    ) entries
    where account <> '@treasury'
    group by account
    order by account like '@%', account
  loop
    insert into game.balances (account) values (change.account) on conflict do nothing;
    update game.balances set balance = balance + change.amount where account = change.account;
  end loop;
  return null;
end $$;

create trigger apply_transfers after insert on game.ledger
  referencing new table as posted
  for each statement execute function game.apply_transfers();

create function game.refuse_change() returns trigger language plpgsql as $$
begin
  raise exception 'The ledger is append-only';
end $$;

create trigger append_only before update or delete or truncate on game.ledger
  for each statement execute function game.refuse_change();

revoke all on all functions in schema game from public;
