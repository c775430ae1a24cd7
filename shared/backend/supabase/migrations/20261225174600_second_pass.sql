-- Whether the buyer chose to pay for this pass while another is on its way. Earlier orders may.
alter table game.orders add another boolean not null default true;
create index on game.orders (account, number) where kind = 'pass' and state <> 'open';
