-- What the health checks last found. Reading it is all that the public `health` function does.
create table game.health (
  only_row boolean primary key default true check (only_row),
  -- Keeps overlapping rounds of the worker from running the same checks.
  started_at timestamptz not null default 'epoch',
  checked_at timestamptz,
  results jsonb not null default '[]',
  -- The checks whose failure has been put in `alerts`, and whose recovery has not.
  announced text[] not null default '{}'
);
insert into game.health default values;

-- Sentences that the webhook has yet to take, oldest first.
create table game.alerts (
  id bigint generated always as identity primary key,
  text text not null,
  created_at timestamptz not null,
  due_at timestamptz not null,
  tries integer not null default 0,
  error text
);

-- The dev panel shows how each refund that the operator asked for has ended.
create index on game.jobs (finished_at) where refund_asked;

-- A silent worker cannot report itself. So the schedule then calls `health` too, which does.
create function game.call_health() returns void language plpgsql as $$
begin
  if (select max(ran_at) from game.worker_steps) < now() - interval '2 minutes' then
    perform net.http_get(
      url := rtrim(decrypted_secret, '/') || '/functions/v1/health',
      timeout_milliseconds := 30000
    )
    from vault.decrypted_secrets where name = 'project_url';
  end if;
end $$;
revoke all on function game.call_health from public;

create or replace function game.call_worker() returns void language plpgsql as $$
begin
  perform net.http_post(
    url := rtrim(project.decrypted_secret, '/') || '/functions/v1/worker' || coalesce((
      select '?forceFunctionRegion=' || decrypted_secret
      from vault.decrypted_secrets where name = 'function_region'
    ), ''),
    headers := jsonb_build_object(
      'Content-Type', 'application/json',
      'Authorization', 'Bearer ' || worker.decrypted_secret
    ),
    timeout_milliseconds := 60000
  )
  from vault.decrypted_secrets project, vault.decrypted_secrets worker
  where project.name = 'project_url' and worker.name = 'worker_secret';
  perform game.call_health();
end $$;
