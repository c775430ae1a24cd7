-- An order is watched until it is known that no wallet broadcast a payment for it unseen.
alter table game.orders
  add is_watched boolean not null default false,
  add cooldown_hours double precision not null default 0;
update game.orders set is_watched = true where state in ('open', 'paying');
create index on game.orders (account) where is_watched;
