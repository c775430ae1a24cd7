-- A correction takes back a reward that turned out not to have been earned.
-- Earlier rows met a narrower rule, so they need not be read again.
alter table game.ledger drop constraint ledger_kind_check;
alter table game.ledger add constraint ledger_kind_check check (
  kind in (
    'claim', 'unstake', 'moved', 'correction', 'import', 'order_refund',
    'withdrawal', 'payout', 'withdrawal_refund'
  )
) not valid;
