import pg from 'pg';

/**
 * One statement, so all of it happens or none. It fills Vault for `game.call_worker`, schedules
 * that under the migrations' own job names for whenever it is due, and calls it once so that nobody
 * waits for the first run.
 */
export function scheduleSql(vault: Readonly<Record<string, string>>): string {
  const body = `
    declare
      item record;
    begin
      for item in
        select key, value, id from json_each_text(${pg.escapeLiteral(JSON.stringify(vault))})
        left join vault.secrets on name = key
      loop
        if item.id is null then perform vault.create_secret(item.value, item.key);
        else perform vault.update_secret(item.id, item.value);
        end if;
      end loop;

      if to_regclass('cron.job') is null then
        create extension pg_cron with schema pg_catalog;
      end if;
      -- pg_cron counts in seconds from version 1.5 on.
      perform cron.schedule(
        'bananas-worker',
        case when extversion ~ '^1[.][0-4]([^0-9]|$)' then '* * * * *' else '10 seconds' end,
        'select game.call_worker() where game.worker_is_due(now())'
      ) from pg_extension where extname = 'pg_cron';
      perform cron.schedule(
        'bananas-trim-run-log',
        '0 3 * * *',
        $$delete from cron.job_run_details where end_time < now() - interval '3 days'$$
      );
      perform game.call_worker();
    end`;
  return `do ${pg.escapeLiteral(body)}`;
}
