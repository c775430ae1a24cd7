-- Different accounts' claims run side by side, so they write to no row in common.

-- What each account's claims have changed in game.pool's totals. Readers add these rows in, and
-- the next change to the pool takes them over.
create table game.pool_claims (
  account text primary key,
  claimed_at bigint not null,
  paid numeric(30, 0) not null,
  parents_paid numeric(30, 0) not null,
  lands_reserved numeric(30, 0) not null,
  parents_undiluted numeric(30, 0) not null,
  owed_slope numeric not null,
  owed_base numeric not null
);

-- The true totals. `parents_reserve` may be above its limits, which readPool applies.
create view game.pool_with_claims as
  select parents, lands, parent_power, changed_at, rate_sum, claims.claimed_at,
    pool.paid + claims.paid as paid,
    reserved + lands_reserved - parents_paid as reserved,
    parents_reserve - parents_paid as parents_reserve,
    pool.parents_undiluted + claims.parents_undiluted as parents_undiluted,
    pool.owed_slope + claims.owed_slope as owed_slope,
    pool.owed_base + claims.owed_base as owed_base
  from game.pool, (
    select coalesce(max(claimed_at), 0) as claimed_at, coalesce(sum(paid), 0) as paid,
      coalesce(sum(parents_paid), 0) as parents_paid,
      coalesce(sum(lands_reserved), 0) as lands_reserved,
      coalesce(sum(parents_undiluted), 0) as parents_undiluted,
      coalesce(sum(owed_slope), 0) as owed_slope, coalesce(sum(owed_base), 0) as owed_base
    from game.pool_claims
  ) as claims;

-- Keeps out every other change to any stake. Unlike a row's lock, it is granted in turn, so a
-- stream of claims cannot starve it.
create function game.lock_pool() returns void language plpgsql as $$
begin
  perform pg_advisory_xact_lock(hashtext('game.pool'), 0);
end $$;

-- Keeps out other changes to this owner's stakes, and all who call lock_pool.
create function game.lock_owner(owner text) returns void language plpgsql as $$
begin
  perform pg_advisory_xact_lock_shared(hashtext('game.pool'), 0);
  perform pg_advisory_xact_lock(hashtextextended('game.stakes ' || owner, 0));
end $$;

-- All that a claim decides by, as of one moment: a row for each stake, or one with no stake.
-- Both functions keep one plan for each statement, which must suit a table of any size.
-- `version` changes with every change to the stake. A stored request comes without stakes.
create function game.read_claim(claimer text, request text, stake_ids bigint[])
returns table (
  fingerprint text, result json, is_pruned boolean, staking_paused boolean,
  behind bigint, final_seen_at timestamptz, parent_power bigint, changed_at bigint, rate_sum numeric,
  stake game.stakes, version text, settled_sum numeric
) language plpgsql stable rows 1
set plan_cache_mode = force_generic_plan set enable_seqscan = off set jit = off as $$
begin
  select r.fingerprint, r.result into fingerprint, result
  from game.requests r where r.account = claimer and r.request_id = request;
  select exists (select from game.pruned_request(claimer, request)),
    c.staking_paused, f.final_block - f.reached_block, f.final_seen_at,
    p.parent_power, p.changed_at, p.rate_sum
  into is_pruned, staking_paused, behind, final_seen_at, parent_power, changed_at, rate_sum
  from game.controls c, game.follower f, game.pool p;

  if fingerprint is null then
    return query
      select fingerprint, result, is_pruned, staking_paused, behind, final_seen_at,
        parent_power, changed_at, rate_sum, s, s.xmin::text,
        (select r.rate_sum + r.rate * (s.settled_at - r.since) from game.rates r
         where r.since <= s.settled_at order by r.since desc limit 1)
      from game.stakes s where s.id = any (stake_ids);
    if found then return; end if;
  end if;
  return next;
end $$;

-- Does all of a claim's writes, or none and gives false if what it read no longer holds.
-- One statement takes the locks and ends, so no lock waits on a function or on the network.
-- remotes/staking/server/write-claim.ts says what `claim` holds.
create function game.write_claim(
  claimer text, stake_ids bigint[], claim jsonb, answer json, receipt json
)
returns boolean language plpgsql
set plan_cache_mode = force_generic_plan set enable_seqscan = off set jit = off as $$
declare
  request text := claim ->> 'request_id';
  totals game.pool_claims := jsonb_populate_record(null::game.pool_claims, claim -> 'totals');
  holds boolean := true;
begin
  if request is not null then
    -- A twin that is still running holds this key, so the insert waits for it to end.
    insert into game.requests (account, request_id, fingerprint, result, receipt, created_at)
    values (claimer, request, claim ->> 'fingerprint', answer, receipt,
      (claim ->> 'created_at')::timestamptz)
    on conflict do nothing;
    if not found then return false; end if;
    holds := not exists (select from game.pruned_request(claimer, request));
  end if;
  if holds and totals.paid = 0 then return true; end if;

  perform game.lock_owner(claimer);
  holds := holds and not exists (
    select from game.rates
    where since >= (claim ->> 'rate_since')::bigint and since < totals.claimed_at
      and rate <> (claim ->> 'rate')::numeric
  ) and not exists (
    select from jsonb_to_recordset(claim -> 'stakes') as seen (id bigint, version text)
    where seen.version is distinct from
      (select xmin::text from game.stakes where id = seen.id and owner = claimer)
  );
  if not holds then
    delete from game.requests where account = claimer and request_id = request;
    return false;
  end if;

  update game.stakes
  set settled_at = new.at, accrual = new.accrual, paid = new.paid, reserved = new.reserved,
    owed_slope = new.owed_slope, owed_base = new.owed_base, halves_at = new.halves_at
  from jsonb_to_recordset(claim -> 'stakes') as new (id bigint, at bigint, accrual numeric,
    paid numeric, reserved numeric, owed_slope numeric, owed_base numeric, halves_at bigint)
  where stakes.id = new.id and stakes.id = any (stake_ids);

  insert into game.pool_claims as kept values (claimer, totals.claimed_at, totals.paid,
    totals.parents_paid, totals.lands_reserved, totals.parents_undiluted,
    totals.owed_slope, totals.owed_base)
  on conflict (account) do update set
    claimed_at = greatest(kept.claimed_at, excluded.claimed_at),
    paid = kept.paid + excluded.paid,
    parents_paid = kept.parents_paid + excluded.parents_paid,
    lands_reserved = kept.lands_reserved + excluded.lands_reserved,
    parents_undiluted = kept.parents_undiluted + excluded.parents_undiluted,
    owed_slope = kept.owed_slope + excluded.owed_slope,
    owed_base = kept.owed_base + excluded.owed_base;

  insert into game.ledger (from_account, to_account, amount, kind, at)
  values ('@treasury', claimer, totals.paid, 'claim', to_timestamp(totals.claimed_at));
  return true;
end $$;

-- Notes what the chain showed of an owner's stakes, and gives the stakes that this changed.
-- remotes/staking/server/confirm-ownership.ts explains the blocks.
create function game.note_ownership(
  holder text, held bigint[], missing bigint[], read_at bigint,
  passed_block bigint, read_block bigint, await_block bigint
) returns table (stake game.stakes, version text) language plpgsql as $$
begin
  perform game.lock_owner(holder);
  return query
    update game.stakes s
    set confirmed_at = greatest(confirmed_at, read_at), doubted = false,
      verify_block = case when verify_block > passed_block then verify_block end
    where id = any (held) and ended_at is null and (not doubted or verify_block <= passed_block)
    returning s, s.xmin::text;
  -- A host that has not reached the stake's own block proves nothing.
  return query
    update game.stakes s set doubted = true, verify_block = await_block
    where id = any (missing) and ended_at is null and not doubted
      and coalesce(verify_block, staked_block) <= read_block
    returning s, s.xmin::text;
end $$;

revoke all on function
  game.lock_pool, game.lock_owner, game.read_claim, game.write_claim, game.note_ownership
from public;
