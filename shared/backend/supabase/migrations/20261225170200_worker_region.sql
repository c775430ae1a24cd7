-- Calls the worker once Vault holds `project_url` and `worker_secret`, and in the database's region
-- if it holds `function_region` too. PL/pgSQL looks for pg_net and Vault only when this runs.
create function game.call_worker() returns void language plpgsql as $$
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
end $$;
revoke all on function game.call_worker from public;

do $$
begin
  if to_regclass('cron.job') is not null then
    perform cron.alter_job(jobid, command := 'select game.call_worker()')
    from cron.job where jobname = 'bananas-worker';
  end if;
end $$;
