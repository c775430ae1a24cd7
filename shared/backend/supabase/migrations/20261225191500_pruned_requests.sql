-- Gives a row if this id may have run and been pruned since, so that it must not run now.
-- In a `from` clause Postgres inlines it, which a function of one value would not allow.
create function game.pruned_request(account text, request_id text) returns setof boolean
language sql stable as $$
  select true from game.request_horizon
  where game.request_time(request_id) <= made_at
    or exists (
      select from game.spent_requests where digest = game.request_digest(account, request_id)
    )
$$;

revoke all on function game.pruned_request from public;
