-- Calls the worker function every 10 seconds, once Vault holds `project_url` and `worker_secret`.
-- Without pg_cron and pg_net (the sandbox, a plain Postgres) this does nothing.
do $$
begin
  if (select count(*) from pg_available_extensions where name in ('pg_cron', 'pg_net')) < 2 then
    return;
  end if;
  create extension if not exists pg_cron with schema pg_catalog;
  create extension if not exists pg_net with schema extensions;

  perform cron.schedule('bananas-worker', '10 seconds', $job$
    select net.http_post(
      url := rtrim(project.decrypted_secret, '/') || '/functions/v1/worker',
      headers := jsonb_build_object(
        'Content-Type', 'application/json',
        'Authorization', 'Bearer ' || worker.decrypted_secret
      ),
      timeout_milliseconds := 60000
    )
    from vault.decrypted_secrets project, vault.decrypted_secrets worker
    where project.name = 'project_url' and worker.name = 'worker_secret'
  $job$);

  -- pg_cron keeps a row for every run, and never removes one.
  perform cron.schedule('bananas-trim-run-log', '0 3 * * *', $job$
    delete from cron.job_run_details where end_time < now() - interval '3 days'
  $job$);
end $$;
