-- What was last read from the chain and rarely changes, so that calls need not read it again.
create table game.chain_facts (
  key text primary key,
  value jsonb not null,
  read_at timestamptz not null
);

-- Final blocks that the follower read lately. With `broadcasts.searched_block` they are its place.
create table game.blocks (
  number bigint primary key,
  id text not null,
  -- In milliseconds since 1970.
  time bigint not null,
  txids text[] not null,
  read_at timestamptz not null
);
create index on game.blocks (read_at);

-- Keeps overlapping rounds of the worker from reading the same blocks.
create table game.block_follower (
  only_row boolean primary key default true check (only_row),
  busy_until timestamptz not null default 'epoch'
);
insert into game.block_follower default values;

-- A transaction that is no job's is settled by the feature's watcher of this name.
alter table game.broadcasts add watcher text, drop constraint broadcasts_check;
create index on game.broadcasts (job_id) where job_id is not null;

-- A mint's NFT, once confirmed. `broadcasts.asset_id` is only what a node's trial run gave.
alter table game.jobs add asset_id text, add asset_due_at timestamptz;
create index on game.jobs (asset_due_at) where asset_due_at is not null;
create index on game.jobs (account) where state = 'pending';
-- Ids that collectors have already been shown stay, and the worker corrects any that are wrong.
update game.jobs set asset_id = broadcasts.asset_id, asset_due_at = finished_at
from game.broadcasts where job_id = jobs.id and kind = 'mint' and broadcasts.state = 'final';

alter table game.payout_checks add failed_at timestamptz not null default 'epoch';
