-- Whether the buyer was told, when the order opened, that the wallet holds a pass already.
alter table game.orders add had_pass boolean not null default false;
