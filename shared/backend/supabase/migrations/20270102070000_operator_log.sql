-- What the operator did, in words. `who` is the developer's email, or the user of a command.
create table game.operator_log (
  id bigint generated always as identity primary key,
  at timestamptz not null,
  who text not null,
  kind text not null,
  text text not null
);

-- Each is credited once, in the transaction that adds its row.
create table game.grants (
  id text primary key,
  account text not null,
  amount numeric(30, 0) not null check (amount > 0),
  reason text not null
);
