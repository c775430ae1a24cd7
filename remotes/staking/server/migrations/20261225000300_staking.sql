-- Times here are whole seconds on the game's clock.

-- The totals. Every change to a stake locks this row first, which puts all changes in one order.
create table game.pool (
  only_row boolean primary key default true check (only_row),
  parents integer not null default 0 check (parents >= 0),
  lands integer not null default 0 check (lands >= 0),
  parent_power bigint not null default 0 check (parent_power >= 0),
  paid numeric(30, 0) not null default 0 check (paid >= 0),
  reserved numeric(30, 0) not null default 0 check (reserved >= 0),
  changed_at bigint not null default 0
);
insert into game.pool default values;

-- The parents' rate from each time that it changed, and its sum over every second before.
create table game.rates (
  since bigint primary key,
  rate numeric not null,
  rate_sum numeric not null
);
insert into game.rates values (0, 1000000000000000000, 0);

create table game.stakes (
  id bigint generated always as identity primary key,
  nft_id text not null,
  owner text not null,
  template_id integer not null,
  kind text not null check (kind in ('parent', 'land')),
  rarity text not null,
  staked_at bigint not null,
  -- The last block known to be before the stake. Only a later move ends it.
  staked_block bigint not null,
  -- The NFT's staked time before this stake.
  prior_seconds bigint not null,
  settled_at bigint not null,
  accrual numeric not null default 0,
  paid numeric(30, 0) not null default 0,
  reserved numeric(30, 0) not null check (reserved >= 0),
  ended_at bigint,
  end_reason text check (end_reason in ('unstake', 'moved')),
  -- Ownership is read again once the worker has followed the chain this far; then it is null.
  verify_block bigint,
  doubted boolean not null default false,
  check ((ended_at is null) = (end_reason is null))
);
create unique index on game.stakes (nft_id) where ended_at is null;
create index on game.stakes (nft_id, id);
create index on game.stakes (owner, id);
create index on game.stakes (verify_block) where verify_block is not null and ended_at is null;

-- How far the worker has followed transfers and burns, and the last final block that it saw.
create table game.follower (
  only_row boolean primary key default true check (only_row),
  cursor jsonb,
  reached_block bigint not null default 0,
  final_block bigint not null default 0,
  final_seen_at timestamptz not null default 'epoch'
);
insert into game.follower default values;
