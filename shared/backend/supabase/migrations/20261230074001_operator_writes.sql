-- The operator's writes are numbered. Each switch, job and order keeps the number of the last one
-- to it, so that a write which was held up on its way cannot undo a later one.
create table game.operator_writes (
  subject text primary key,
  version integer not null
);
