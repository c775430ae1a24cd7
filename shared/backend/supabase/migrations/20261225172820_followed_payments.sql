-- The default is for payments taken by the earlier functions, between this migration and their deploy.
alter table game.broadcasts alter watcher set default 'payment';
update game.broadcasts set watcher = 'payment' where order_id is not null and state = 'live';

-- So that no call or worker round reads more as old orders pile up.
create index on game.orders (expires_at) where state = 'open';
create index on game.orders (account, paid_at) where kind = 'breed';
create index on game.orders (account) where state in ('paying', 'paid');
