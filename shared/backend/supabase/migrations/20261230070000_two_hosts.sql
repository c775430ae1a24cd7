-- Each host's reading of a block is kept apart, since two must agree. The rows only save reading.
truncate game.blocks;
alter table game.blocks add host text not null, drop constraint blocks_pkey, add primary key (number, host);
