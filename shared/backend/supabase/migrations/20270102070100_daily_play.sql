-- How much was played on each day, in UTC on the game's clock. A measure is `active` (collectors),
-- `credited` (by features), `withdrawn`, or `<feature>/<kind>`, as every order that is served has.
create table game.daily_play (
  day date not null,
  measure text not null,
  count bigint not null,
  amount numeric(30, 0) not null,
  primary key (day, measure)
);

-- What is not counted yet. Calls only add rows here, so none waits for another at a day's total.
create table game.new_play (
  day date not null,
  account text,
  measure text,
  count bigint not null,
  amount numeric(30, 0) not null
);

-- Who has been counted as active. The worker keeps only the last few days.
create table game.active_accounts (day date, account text, primary key (day, account));

create function game.note_play(at timestamptz, account text, measure text, count bigint, amount numeric)
returns void language sql as $$
  insert into game.new_play values ((at at time zone 'utc')::date, account, measure, count, amount)
$$;
comment on function game.note_play is
  'Published. Adds to a day''s measure, named `<feature>/<kind>`, and counts the account as active. Either may be null.';

create function game.count_play() returns void language plpgsql as $$
begin
  if not exists (select from game.new_play) then return; end if;
  perform pg_advisory_xact_lock(hashtext('count play'));
  with taken as (
    delete from game.new_play returning *
  ), arrived as (
    insert into game.active_accounts select distinct day, account from taken where account is not null
    on conflict do nothing returning day
  )
  insert into game.daily_play as known
  select day, measure, sum(count), sum(amount) from (
    select day, measure, count, amount from taken where measure is not null
    union all
    select day, 'active', 1, 0 from arrived
  ) as play
  group by day, measure order by day, measure
  on conflict (day, measure) do update
    set count = known.count + excluded.count, amount = known.amount + excluded.amount;
end $$;

-- A withdrawal counts when it is paid out, and its collector is active when asking for it.
create function game.note_entry(entry game.ledger) returns void language plpgsql as $$
begin
  if entry.feature <> 'platform' and entry.from_account = '@treasury' then
    perform game.note_play(entry.at, entry.to_account, 'credited', 1, entry.amount);
  elsif entry.feature <> 'platform' and entry.to_account = '@treasury' or entry.to_account = '@outbox' then
    perform game.note_play(entry.at, entry.from_account, null, 0, 0);
  elsif entry.from_account = '@outbox' and entry.to_account = '@treasury' then
    perform game.note_play(entry.at, null, 'withdrawn', 1, entry.amount);
  end if;
end $$;

create function game.follow_ledger() returns trigger language plpgsql as $$
begin
  perform game.note_entry(new);
  return null;
end $$;

create function game.follow_orders() returns trigger language plpgsql as $$
begin
  perform game.note_play(
    coalesce(new.paid_at, new.created_at), new.account, new.feature || '/' || new.kind, 1, new.price
  );
  return null;
end $$;

revoke all on function game.note_play, game.count_play, game.note_entry, game.follow_ledger,
  game.follow_orders from public;

create trigger note_play after insert on game.ledger
  for each row execute function game.follow_ledger();
create trigger note_play after update of state on game.orders
  for each row when (new.state = 'decided' and old.state <> 'decided')
  execute function game.follow_orders();

do $$
begin
  perform game.note_entry(ledger) from game.ledger;
  perform game.note_play(coalesce(paid_at, created_at), account, feature || '/' || kind, 1, price)
  from game.orders where state = 'decided';
  perform game.count_play();
end $$;
