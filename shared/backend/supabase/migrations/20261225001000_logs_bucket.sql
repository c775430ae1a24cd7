-- Private and without policies, so only the functions' service role can read or write it.
-- A plain Postgres has no Storage, and there this does nothing.
do $$
begin
  if to_regclass('storage.buckets') is not null then
    insert into storage.buckets (id, name, public) values ('logs', 'logs', false)
    on conflict (id) do nothing;
  end if;
end $$;
