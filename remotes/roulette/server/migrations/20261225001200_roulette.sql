-- A draw takes one signed transaction and never another, so it burns at most once.
create table game.roulette_draws (
  id uuid primary key,
  account text not null,
  -- Both as they were answered.
  drawn jsonb not null,
  to_sign jsonb not null,
  expires_at timestamptz not null,
  state text not null default 'drawn' check (state in ('drawn', 'sent', 'burned', 'refused')),
  txid text unique check ((txid is null) = (state = 'drawn')),
  -- The code and message that a refused burn is answered with.
  refusal jsonb
);
create index on game.roulette_draws (account) where state = 'drawn';
