-- Prices, odds, the cooldown and template ids. The highest version is in force. The backend writes
-- version 1 when it first needs it, because its templates and cooldown come from the settings.
create table game.rules (
  version integer primary key check (version >= 1),
  rules jsonb not null,
  created_at timestamptz not null
);

create function game.refuse_rules_change() returns trigger language plpgsql as $$
begin
  raise exception 'A version of the rules is never changed: add another';
end $$;
revoke all on function game.refuse_rules_change() from public;

create trigger append_only before update or delete or truncate on game.rules
  for each statement execute function game.refuse_rules_change();
