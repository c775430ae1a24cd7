-- Every call of a function is billed, so the schedule calls the worker only when this says so.
-- A round that ends sets the platform's `due_at` to the next minute, so a dead worker is always due.
create function game.worker_is_due(at timestamptz) returns boolean language sql stable as $$
  select exists (select from game.features where (has_worker or name = 'platform') and due_at <= at)
    or exists (select from game.jobs where state = 'pending')
    or exists (select from game.broadcasts where state = 'live')
    or exists (select from game.orders where state in ('paying', 'paid'))
    -- A wallet may broadcast its payment by itself. That none did is known once the expiry is final.
    or exists (
      select from game.orders
      where state = 'open' and is_watched and expires_at > at - interval '5 minutes'
    )
    -- With `exists` here, the planner reads every job that there has ever been.
    or coalesce((select min(asset_due_at) from game.jobs) <= at, false)
    or exists (select from game.balances where account = '@fees' and balance > 0)
    -- An older alert is tried only once a minute in any case.
    or exists (select from game.alerts where due_at <= at and created_at > at - interval '2 minutes')
$$;
revoke all on function game.worker_is_due from public;

do $$
begin
  if to_regclass('cron.job') is not null then
    perform cron.alter_job(jobid, command := 'select game.call_worker() where game.worker_is_due(now())')
    from cron.job where jobname = 'bananas-worker';
  end if;
end $$;
