-- The worker deletes old rows of game.requests. What it leaves here keeps them from running again.
create index on game.requests (created_at);

-- When an id was made, if it is a version 7 UUID, which begins with that time in milliseconds.
create function game.request_time(request_id text) returns timestamptz
language sql immutable as $$
  select case when request_id ~ '^[0-9a-f]{8}-[0-9a-f]{4}-7[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}$'
    then to_timestamp(('x' || left(replace(request_id, '-', ''), 12))::bit(48)::bigint / 1000.0)
  end
$$;

create function game.request_digest(account text, request_id text) returns uuid
language sql immutable as $$
  select left(encode(sha256(convert_to(account || ' ' || request_id, 'utf8')), 'hex'), 32)::uuid
$$;

-- No id that was made at or before this time may start to run.
create table game.request_horizon (
  only_row boolean primary key default true check (only_row),
  made_at timestamptz not null default '-infinity'
);
insert into game.request_horizon default values;

-- Pruned ids that the horizon does not cover.
create table game.spent_requests (digest uuid primary key);

-- When the worker next looks for old files in the logs bucket. There is no row before the first
-- upload, and a game that has already run may have had one.
create table game.log_pruning (
  only_row boolean primary key default true check (only_row),
  due_at timestamptz not null
);
insert into game.log_pruning (due_at) select min(ran_at) from game.worker_steps having count(*) > 0;

revoke all on function game.request_time, game.request_digest from public;
