create table game.orders (
  id uuid primary key,
  number bigint generated always as identity,
  account text not null,
  kind text not null check (kind in ('pass', 'breed')),
  price numeric(30, 0) not null,
  -- The parents and their rarities, for a breed.
  parents jsonb check ((parents is null) = (kind = 'pass')),
  -- Every template that it might mint: their supply is reserved from payment to mint.
  templates integer[] not null,
  seed text not null,
  draw_distance integer not null,
  -- The last final block and the head's time at opening. A payment counts in a later block by time,
  -- since a fork can give that block a lower number than the head had.
  opened_block bigint not null,
  opened_head_at timestamptz not null,
  created_at timestamptz not null,
  expires_at timestamptz not null,
  state text not null default 'open' check (state in ('open', 'paying', 'paid', 'decided')),
  notice text,
  payment_txid text unique check ((payment_txid is null) = (state = 'open')),
  payment_block bigint,
  -- On the game's clock, for the cooldown.
  paid_at timestamptz,
  draw_block_id text,
  roll integer,
  rarity text
);
create index on game.orders (account, number);
create index on game.orders (state) where state in ('paying', 'paid');

-- What the game owes on chain: a withdrawal, or an order's mint.
create table game.jobs (
  id uuid primary key,
  kind text not null check (kind in ('withdrawal', 'mint')),
  account text not null,
  -- What a refund gives back: the amount withdrawn, or the order's price.
  amount numeric(30, 0) not null check (amount > 0),
  order_id uuid unique references game.orders check ((order_id is null) = (kind = 'withdrawal')),
  template_id integer,
  state text not null default 'pending' check (state in ('pending', 'done', 'refunded')),
  signings integer not null default 0,
  refund_asked boolean not null default false,
  notice text,
  created_at timestamptz not null,
  due_at timestamptz not null,
  finished_at timestamptz
);
create index on game.jobs (due_at) where state = 'pending';
create index on game.jobs (finished_at) where kind = 'mint';
create index on game.jobs (created_at) where kind = 'withdrawal';

-- Every signed transaction, ours for a job or a collector's for an order. It is saved before it is
-- sent, and is live until final blocks hold it or prove that it can no longer land.
create table game.broadcasts (
  txid text primary key,
  job_id uuid references game.jobs,
  order_id uuid references game.orders check ((order_id is null) <> (job_id is null)),
  packed jsonb not null,
  expires_at timestamptz not null,
  state text not null default 'live' check (state in ('live', 'final', 'absent')),
  -- No block up to this one holds it.
  searched_block bigint not null,
  -- Where a node said it put it while live; where it is once final.
  block bigint,
  accepted boolean not null default false,
  refusal text,
  asset_id text,
  sent_at timestamptz,
  due_at timestamptz not null
);
create unique index on game.broadcasts (job_id) where state <> 'absent';
create index on game.broadcasts (order_id);
create index on game.broadcasts (due_at) where state = 'live';

-- Payouts on chain that this database never signed. Nothing is signed while one is unresolved.
create table game.unknown_payouts (
  txid text primary key,
  kind text not null check (kind in ('withdrawal', 'mint')),
  account text not null,
  amount numeric(30, 0),
  template_id integer,
  memo text,
  block bigint not null,
  resolved boolean not null default false
);

-- How far each signing account's history has been compared with `broadcasts`.
create table game.payout_checks (
  kind text primary key check (kind in ('withdrawal', 'mint')),
  seen_until timestamptz not null default 'epoch',
  checked_at timestamptz not null default 'epoch'
);
insert into game.payout_checks (kind) values ('withdrawal'), ('mint');
