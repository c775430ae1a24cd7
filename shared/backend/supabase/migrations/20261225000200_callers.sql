-- Sign-in challenges that have not been used yet.
create table game.nonces (
  nonce text primary key,
  account text not null,
  expires_at timestamptz not null
);

-- What each request_id answered, kept for good so that a late repeat never runs again.
create table game.requests (
  account text not null,
  request_id text not null,
  fingerprint text not null,
  result json,
  created_at timestamptz not null,
  primary key (account, request_id)
);

create unlogged table game.rate_limits (
  key text primary key,
  minute bigint not null,
  used integer not null
);

-- The operator's switches.
create table game.controls (
  only_row boolean primary key default true check (only_row),
  staking_paused boolean not null default false,
  withdrawals_paused boolean not null default false,
  mints_paused boolean not null default false,
  daily_withdrawal_cap numeric(30, 0) check (daily_withdrawal_cap >= 0),
  installed_at timestamptz not null default now()
);
insert into game.controls default values;

-- How each step of the worker last went.
create table game.worker_steps (
  name text primary key,
  ran_at timestamptz not null,
  error text
);
