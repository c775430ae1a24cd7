-- Each fact taken over from an earlier game, so that importing it again changes nothing.
create table game.imported (
  key text primary key,
  value text not null
);
