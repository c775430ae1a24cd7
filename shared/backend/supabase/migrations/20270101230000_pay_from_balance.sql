-- An order can be paid from the off-chain balance. Its price then waits in the ledger's account
-- '@fees' until a job has burned it from the treasury.
alter table game.orders
  add pay text not null default 'wallet' check (pay in ('wallet', 'balance')),
  add player_seed text,
  -- It expired unpaid and its seed has been shown, so it takes no payment, whatever a clock says.
  add is_revealed boolean not null default false,
  drop constraint orders_check1,
  add check ((coalesce(payment_txid, player_seed) is null) = (state = 'open'));

alter table game.jobs
  drop constraint jobs_kind_check, add check (kind in ('withdrawal', 'mint', 'burn')),
  drop constraint jobs_check, add check ((order_id is null) = (kind <> 'mint'));
create unique index on game.jobs (kind) where kind = 'burn' and state = 'pending';

-- The id that a node gave a mint's NFT. A fork may give it another.
alter table game.broadcasts add minted_id text;
