-- An order keeps the rules that it was opened under. One with no `chances` has version 1's odds,
-- and one with no `salt` has a seed that does not cover its rules.
alter table game.orders
  add rules_version integer not null default 1,
  add chances jsonb,
  add salt text;
