SET LOCAL check_function_bodies = false;
CREATE SCHEMA game;
CREATE SCHEMA supabase_migrations;
CREATE FUNCTION game.apply_transfers() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
declare
  change record;
begin
  for change in
    select account, sum(amount) as amount
    from (
      select from_account as account, -amount as amount from posted
      union all
      select to_account, amount from posted
    ) entries
    where account <> '@treasury'
    group by account
    order by account like '@%', account
  loop
    insert into game.balances (account) values (change.account) on conflict do nothing;
    update game.balances set balance = balance + change.amount where account = change.account;
  end loop;
  return null;
end $$;
CREATE FUNCTION game.call_health() RETURNS void
    LANGUAGE plpgsql
    AS $$
begin
  if (select max(ran_at) from game.worker_steps) < now() - interval '2 minutes' then
    perform net.http_get(
      url := rtrim(decrypted_secret, '/') || '/functions/v1/health',
      timeout_milliseconds := 30000
    )
    from vault.decrypted_secrets where name = 'project_url';
  end if;
end $$;
CREATE FUNCTION game.call_worker() RETURNS void
    LANGUAGE plpgsql
    AS $$
begin
  perform net.http_post(
    url := rtrim(project.decrypted_secret, '/') || '/functions/v1/worker' || coalesce((
      select '?forceFunctionRegion=' || decrypted_secret
      from vault.decrypted_secrets where name = 'function_region'
    ), ''),
    headers := jsonb_build_object(
      'Content-Type', 'application/json',
      'Authorization', 'Bearer ' || worker.decrypted_secret
    ),
    timeout_milliseconds := 60000
  )
  from vault.decrypted_secrets project, vault.decrypted_secrets worker
  where project.name = 'project_url' and worker.name = 'worker_secret';
  perform game.call_health();
end $$;
CREATE FUNCTION game.follow_stakes() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
declare
  removed game.stakes[];
  added game.stakes[];
begin
  -- The daily confirmation of a whole wallet changes nothing that is summed.
  if tg_op = 'UPDATE' then
    perform from (
      select id, owner, kind, rarity, staked_at, prior_seconds, halves_at, paid, reserved, owed_base,
        ended_at
      from new_rows
      except
      select id, owner, kind, rarity, staked_at, prior_seconds, halves_at, paid, reserved, owed_base,
        ended_at
      from old_rows
    ) as changed;
    if not found then return null; end if;
  end if;
  if tg_op <> 'INSERT' then removed := array(select old_rows::game.stakes from old_rows); end if;
  if tg_op <> 'DELETE' then added := array(select new_rows::game.stakes from new_rows); end if;
  perform game.regroup_stakes(removed, added);
  return null;
end $$;
CREATE FUNCTION game.lock_owner(owner text) RETURNS void
    LANGUAGE plpgsql
    AS $$
begin
  perform pg_advisory_xact_lock_shared(hashtext('game.pool'), 0);
  perform pg_advisory_xact_lock(hashtextextended('game.stakes ' || owner, 0));
end $$;
CREATE FUNCTION game.lock_pool() RETURNS void
    LANGUAGE plpgsql
    AS $$
begin
  perform pg_advisory_xact_lock(hashtext('game.pool'), 0);
end $$;
CREATE FUNCTION game.mark_stake_changed() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  new.changed_in := pg_current_xact_id();
  return new;
end $$;
CREATE TABLE game.stakes (
    id bigint NOT NULL,
    nft_id text NOT NULL,
    owner text NOT NULL,
    template_id integer NOT NULL,
    kind text NOT NULL,
    rarity text NOT NULL,
    staked_at bigint NOT NULL,
    staked_block bigint NOT NULL,
    prior_seconds bigint NOT NULL,
    settled_at bigint NOT NULL,
    accrual numeric DEFAULT 0 NOT NULL,
    paid numeric(30,0) DEFAULT 0 NOT NULL,
    reserved numeric(30,0) NOT NULL,
    ended_at bigint,
    end_reason text,
    verify_block bigint,
    doubted boolean DEFAULT false NOT NULL,
    confirmed_at bigint DEFAULT 0 NOT NULL,
    owed_slope numeric DEFAULT 0 NOT NULL,
    owed_base numeric DEFAULT 0 NOT NULL,
    halves_at bigint DEFAULT 0 NOT NULL,
    changed_in xid8 DEFAULT pg_current_xact_id() NOT NULL,
    CONSTRAINT stakes_check CHECK (((ended_at IS NULL) = (end_reason IS NULL))),
    CONSTRAINT stakes_end_reason_check CHECK ((end_reason = ANY (ARRAY['unstake'::text, 'moved'::text]))),
    CONSTRAINT stakes_kind_check CHECK ((kind = ANY (ARRAY['parent'::text, 'land'::text]))),
    CONSTRAINT stakes_reserved_check CHECK ((reserved >= (0)::numeric))
);
CREATE FUNCTION game.note_ownership(holder text, held bigint[], missing bigint[], read_at bigint, passed_block bigint, read_block bigint, await_block bigint) RETURNS TABLE(stake game.stakes, version text)
    LANGUAGE plpgsql
    AS $$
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
CREATE FUNCTION game.pruned_request(account text, request_id text) RETURNS SETOF boolean
    LANGUAGE sql STABLE
    AS $$
  select true from game.request_horizon
  where game.request_time(request_id) <= made_at
    or exists (
      select from game.spent_requests where digest = game.request_digest(account, request_id)
    )
$$;
CREATE FUNCTION game.read_claim(claimer text, request text, stake_ids bigint[]) RETURNS TABLE(fingerprint text, result json, is_pruned boolean, staking_paused boolean, behind bigint, final_seen_at timestamp with time zone, parent_power bigint, changed_at bigint, rate_sum numeric, stake game.stakes, version text, settled_sum numeric)
    LANGUAGE plpgsql STABLE ROWS 1
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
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
CREATE FUNCTION game.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  raise exception 'The ledger is append-only';
end $$;
CREATE FUNCTION game.refuse_outdated_pool_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  raise exception 'These functions are older than the database. Deploy the current ones.';
end $$;
CREATE FUNCTION game.refuse_rules_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  raise exception 'A version of the rules is never changed: add another';
end $$;
CREATE FUNCTION game.regroup_stakes(removed game.stakes[], added game.stakes[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
declare
  emptied text[];
begin
  with change as (
    select owner, kind, rarity, staked_at - prior_seconds as aged_from,
      case when kind = 'land' then 0 else halves_at end as halves_at,
      sum(sign) as stakes, sum(sign * id) as ids, sum(sign * paid) as paid,
      sum(sign * case when kind = 'land' then reserved else owed_base end) as base
    from (select -1 as sign, * from unnest(removed) union all select 1, * from unnest(added)) as moved
    where ended_at is null
    group by 1, 2, 3, 4, 5
  ), written as (
    insert into game.stake_groups as groups
    select * from change where (stakes, ids, paid, base) <> (0, 0, 0, 0)
    on conflict (owner, kind, rarity, aged_from, halves_at) do update
    set stakes = groups.stakes + excluded.stakes, ids = groups.ids + excluded.ids,
      paid = groups.paid + excluded.paid, base = groups.base + excluded.base
    returning owner, stakes
  )
  select array_agg(owner) into emptied from written where stakes = 0;
  if emptied is not null then
    delete from game.stake_groups where owner = any(emptied) and stakes = 0;
  end if;
end $$;
CREATE FUNCTION game.request_digest(account text, request_id text) RETURNS uuid
    LANGUAGE sql IMMUTABLE
    AS $$
  select left(encode(sha256(convert_to(account || ' ' || request_id, 'utf8')), 'hex'), 32)::uuid
$$;
CREATE FUNCTION game.request_time(request_id text) RETURNS timestamp with time zone
    LANGUAGE sql IMMUTABLE
    AS $_$
  select case when request_id ~ '^[0-9a-f]{8}-[0-9a-f]{4}-7[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}$'
    then to_timestamp(('x' || left(replace(request_id, '-', ''), 12))::bit(48)::bigint / 1000.0)
  end
$_$;
CREATE FUNCTION game.write_claim(claimer text, stake_ids bigint[], claim jsonb, answer json, receipt json) RETURNS boolean
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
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
CREATE TABLE game.alerts (
    id bigint NOT NULL,
    text text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    due_at timestamp with time zone NOT NULL,
    tries integer DEFAULT 0 NOT NULL,
    error text
);
ALTER TABLE game.alerts ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME game.alerts_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE game.balances (
    account text NOT NULL,
    balance numeric(30,0) DEFAULT 0 NOT NULL,
    CONSTRAINT balances_balance_check CHECK ((balance >= (0)::numeric))
);
CREATE TABLE game.block_follower (
    only_row boolean DEFAULT true NOT NULL,
    busy_until timestamp with time zone DEFAULT '1970-01-01 00:00:00+00'::timestamp with time zone NOT NULL,
    CONSTRAINT block_follower_only_row_check CHECK (only_row)
);
CREATE TABLE game.blocks (
    number bigint NOT NULL,
    id text NOT NULL,
    "time" bigint NOT NULL,
    txids text[] NOT NULL,
    read_at timestamp with time zone NOT NULL
);
CREATE TABLE game.broadcasts (
    txid text NOT NULL,
    job_id uuid,
    order_id uuid,
    packed jsonb NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    state text DEFAULT 'live'::text NOT NULL,
    searched_block bigint NOT NULL,
    block bigint,
    accepted boolean DEFAULT false NOT NULL,
    refusal text,
    asset_id text,
    sent_at timestamp with time zone,
    due_at timestamp with time zone NOT NULL,
    watcher text DEFAULT 'payment'::text,
    CONSTRAINT broadcasts_state_check CHECK ((state = ANY (ARRAY['live'::text, 'final'::text, 'absent'::text])))
);
CREATE TABLE game.chain_facts (
    key text NOT NULL,
    value jsonb NOT NULL,
    read_at timestamp with time zone NOT NULL
);
CREATE TABLE game.controls (
    only_row boolean DEFAULT true NOT NULL,
    staking_paused boolean DEFAULT false NOT NULL,
    withdrawals_paused boolean DEFAULT false NOT NULL,
    mints_paused boolean DEFAULT false NOT NULL,
    daily_withdrawal_cap numeric(30,0),
    installed_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT controls_daily_withdrawal_cap_check CHECK ((daily_withdrawal_cap >= (0)::numeric)),
    CONSTRAINT controls_only_row_check CHECK (only_row)
);
CREATE TABLE game.follower (
    only_row boolean DEFAULT true NOT NULL,
    cursor jsonb,
    reached_block bigint DEFAULT 0 NOT NULL,
    final_block bigint DEFAULT 0 NOT NULL,
    final_seen_at timestamp with time zone DEFAULT '1970-01-01 00:00:00+00'::timestamp with time zone NOT NULL,
    CONSTRAINT follower_only_row_check CHECK (only_row)
);
CREATE TABLE game.health (
    only_row boolean DEFAULT true NOT NULL,
    started_at timestamp with time zone DEFAULT '1970-01-01 00:00:00+00'::timestamp with time zone NOT NULL,
    checked_at timestamp with time zone,
    results jsonb DEFAULT '[]'::jsonb NOT NULL,
    announced text[] DEFAULT '{}'::text[] NOT NULL,
    CONSTRAINT health_only_row_check CHECK (only_row)
);
CREATE TABLE game.imported (
    key text NOT NULL,
    value text NOT NULL
);
CREATE TABLE game.jobs (
    id uuid NOT NULL,
    kind text NOT NULL,
    account text NOT NULL,
    amount numeric(30,0) NOT NULL,
    order_id uuid,
    template_id integer,
    state text DEFAULT 'pending'::text NOT NULL,
    signings integer DEFAULT 0 NOT NULL,
    refund_asked boolean DEFAULT false NOT NULL,
    notice text,
    created_at timestamp with time zone NOT NULL,
    due_at timestamp with time zone NOT NULL,
    finished_at timestamp with time zone,
    asset_id text,
    asset_due_at timestamp with time zone,
    CONSTRAINT jobs_amount_check CHECK ((amount > (0)::numeric)),
    CONSTRAINT jobs_check CHECK (((order_id IS NULL) = (kind = 'withdrawal'::text))),
    CONSTRAINT jobs_kind_check CHECK ((kind = ANY (ARRAY['withdrawal'::text, 'mint'::text]))),
    CONSTRAINT jobs_state_check CHECK ((state = ANY (ARRAY['pending'::text, 'done'::text, 'refunded'::text])))
);
CREATE TABLE game.ledger (
    id bigint NOT NULL,
    from_account text NOT NULL,
    to_account text NOT NULL,
    amount numeric(30,0) NOT NULL,
    kind text NOT NULL,
    job_id uuid,
    at timestamp with time zone NOT NULL,
    CONSTRAINT ledger_amount_check CHECK ((amount > (0)::numeric)),
    CONSTRAINT ledger_check CHECK ((to_account <> from_account)),
    CONSTRAINT ledger_kind_check CHECK ((kind = ANY (ARRAY['claim'::text, 'unstake'::text, 'moved'::text, 'import'::text, 'order_refund'::text, 'withdrawal'::text, 'payout'::text, 'withdrawal_refund'::text])))
);
CREATE VIEW game.ledger_entries AS
 SELECT ledger.id,
    ledger.from_account AS account,
    (- ledger.amount) AS amount,
    ledger.kind,
    ledger.job_id,
    ledger.at
   FROM game.ledger
UNION ALL
 SELECT ledger.id,
    ledger.to_account AS account,
    ledger.amount,
    ledger.kind,
    ledger.job_id,
    ledger.at
   FROM game.ledger;
ALTER TABLE game.ledger ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME game.ledger_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE game.log_pruning (
    only_row boolean DEFAULT true NOT NULL,
    due_at timestamp with time zone NOT NULL,
    CONSTRAINT log_pruning_only_row_check CHECK (only_row)
);
CREATE TABLE game.nonces (
    nonce text NOT NULL,
    account text NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE game.orders (
    id uuid NOT NULL,
    number bigint NOT NULL,
    account text NOT NULL,
    kind text NOT NULL,
    price numeric(30,0) NOT NULL,
    parents jsonb,
    templates integer[] NOT NULL,
    seed text NOT NULL,
    draw_distance integer NOT NULL,
    opened_block bigint NOT NULL,
    opened_head_at timestamp with time zone NOT NULL,
    created_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    state text DEFAULT 'open'::text NOT NULL,
    notice text,
    payment_txid text,
    payment_block bigint,
    paid_at timestamp with time zone,
    draw_block_id text,
    roll integer,
    rarity text,
    another boolean DEFAULT true NOT NULL,
    rules_version integer DEFAULT 1 NOT NULL,
    chances jsonb,
    salt text,
    CONSTRAINT orders_check CHECK (((parents IS NULL) = (kind = 'pass'::text))),
    CONSTRAINT orders_check1 CHECK (((payment_txid IS NULL) = (state = 'open'::text))),
    CONSTRAINT orders_kind_check CHECK ((kind = ANY (ARRAY['pass'::text, 'breed'::text]))),
    CONSTRAINT orders_state_check CHECK ((state = ANY (ARRAY['open'::text, 'paying'::text, 'paid'::text, 'decided'::text])))
);
ALTER TABLE game.orders ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME game.orders_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE game.payout_checks (
    kind text NOT NULL,
    seen_until timestamp with time zone DEFAULT '1970-01-01 00:00:00+00'::timestamp with time zone NOT NULL,
    checked_at timestamp with time zone DEFAULT '1970-01-01 00:00:00+00'::timestamp with time zone NOT NULL,
    failed_at timestamp with time zone DEFAULT '1970-01-01 00:00:00+00'::timestamp with time zone NOT NULL,
    CONSTRAINT payout_checks_kind_check CHECK ((kind = ANY (ARRAY['withdrawal'::text, 'mint'::text])))
);
CREATE TABLE game.pool (
    only_row boolean DEFAULT true NOT NULL,
    parents integer DEFAULT 0 NOT NULL,
    lands integer DEFAULT 0 NOT NULL,
    parent_power bigint DEFAULT 0 NOT NULL,
    paid numeric(30,0) DEFAULT 0 NOT NULL,
    reserved numeric(30,0) DEFAULT 0 NOT NULL,
    changed_at bigint DEFAULT 0 NOT NULL,
    rate_sum numeric DEFAULT 0 NOT NULL,
    parents_reserve numeric(30,0) DEFAULT 0 NOT NULL,
    parents_undiluted numeric(30,0) DEFAULT 0 NOT NULL,
    owed_slope numeric DEFAULT 0 NOT NULL,
    owed_base numeric DEFAULT 0 NOT NULL,
    CONSTRAINT pool_lands_check CHECK ((lands >= 0)),
    CONSTRAINT pool_only_row_check CHECK (only_row),
    CONSTRAINT pool_paid_check CHECK ((paid >= (0)::numeric)),
    CONSTRAINT pool_parent_power_check CHECK ((parent_power >= 0)),
    CONSTRAINT pool_parents_check CHECK ((parents >= 0)),
    CONSTRAINT pool_parents_reserve_check CHECK ((parents_reserve >= (0)::numeric)),
    CONSTRAINT pool_reserved_check CHECK ((reserved >= (0)::numeric))
);
CREATE TABLE game.pool_claims (
    account text NOT NULL,
    claimed_at bigint NOT NULL,
    paid numeric(30,0) NOT NULL,
    parents_paid numeric(30,0) NOT NULL,
    lands_reserved numeric(30,0) NOT NULL,
    parents_undiluted numeric(30,0) NOT NULL,
    owed_slope numeric NOT NULL,
    owed_base numeric NOT NULL
);
CREATE VIEW game.pool_with_claims AS
 SELECT pool.parents,
    pool.lands,
    pool.parent_power,
    pool.changed_at,
    pool.rate_sum,
    claims.claimed_at,
    (pool.paid + claims.paid) AS paid,
    ((pool.reserved + claims.lands_reserved) - claims.parents_paid) AS reserved,
    (pool.parents_reserve - claims.parents_paid) AS parents_reserve,
    (pool.parents_undiluted + claims.parents_undiluted) AS parents_undiluted,
    (pool.owed_slope + claims.owed_slope) AS owed_slope,
    (pool.owed_base + claims.owed_base) AS owed_base
   FROM game.pool,
    ( SELECT COALESCE(max(pool_claims.claimed_at), (0)::bigint) AS claimed_at,
            COALESCE(sum(pool_claims.paid), (0)::numeric) AS paid,
            COALESCE(sum(pool_claims.parents_paid), (0)::numeric) AS parents_paid,
            COALESCE(sum(pool_claims.lands_reserved), (0)::numeric) AS lands_reserved,
            COALESCE(sum(pool_claims.parents_undiluted), (0)::numeric) AS parents_undiluted,
            COALESCE(sum(pool_claims.owed_slope), (0)::numeric) AS owed_slope,
            COALESCE(sum(pool_claims.owed_base), (0)::numeric) AS owed_base
           FROM game.pool_claims) claims;
CREATE UNLOGGED TABLE game.rate_limits (
    key text NOT NULL,
    minute bigint NOT NULL,
    used integer NOT NULL
);
CREATE TABLE game.rates (
    since bigint NOT NULL,
    rate numeric NOT NULL,
    rate_sum numeric NOT NULL
);
CREATE TABLE game.release_counts (
    remote text NOT NULL,
    release text NOT NULL,
    period timestamp with time zone NOT NULL,
    outcome text NOT NULL,
    ms integer NOT NULL,
    error text NOT NULL,
    reports integer NOT NULL,
    CONSTRAINT release_counts_outcome_check CHECK ((outcome = ANY (ARRAY['loaded'::text, 'failed'::text, 'crashed'::text])))
);
CREATE TABLE game.request_horizon (
    only_row boolean DEFAULT true NOT NULL,
    made_at timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL,
    CONSTRAINT request_horizon_only_row_check CHECK (only_row)
);
CREATE TABLE game.requests (
    account text NOT NULL,
    request_id text NOT NULL,
    fingerprint text NOT NULL,
    result json,
    created_at timestamp with time zone NOT NULL,
    receipt json
);
CREATE TABLE game.roulette_draws (
    id uuid NOT NULL,
    account text NOT NULL,
    drawn jsonb NOT NULL,
    to_sign jsonb NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    state text DEFAULT 'drawn'::text NOT NULL,
    txid text,
    refusal jsonb,
    number bigint NOT NULL,
    CONSTRAINT roulette_draws_check CHECK (((txid IS NULL) = (state = 'drawn'::text))),
    CONSTRAINT roulette_draws_state_check CHECK ((state = ANY (ARRAY['drawn'::text, 'sent'::text, 'burned'::text, 'refused'::text, 'unconfirmed'::text])))
);
ALTER TABLE game.roulette_draws ALTER COLUMN number ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME game.roulette_draws_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE game.rules (
    version integer NOT NULL,
    rules jsonb NOT NULL,
    created_at timestamp with time zone NOT NULL,
    CONSTRAINT rules_version_check CHECK ((version >= 1))
);
CREATE TABLE game.site_releases (
    only_row boolean DEFAULT true NOT NULL,
    releases jsonb NOT NULL,
    read_at timestamp with time zone NOT NULL,
    CONSTRAINT site_releases_only_row_check CHECK (only_row)
);
CREATE TABLE game.spent_requests (
    digest uuid NOT NULL
);
CREATE TABLE game.stake_groups (
    owner text NOT NULL,
    kind text NOT NULL,
    rarity text NOT NULL,
    aged_from bigint NOT NULL,
    halves_at bigint NOT NULL,
    stakes bigint NOT NULL,
    ids numeric NOT NULL,
    paid numeric NOT NULL,
    base numeric NOT NULL
);
ALTER TABLE game.stakes ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME game.stakes_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE game.unknown_payouts (
    txid text NOT NULL,
    kind text NOT NULL,
    account text NOT NULL,
    amount numeric(30,0),
    template_id integer,
    memo text,
    block bigint NOT NULL,
    resolved boolean DEFAULT false NOT NULL,
    CONSTRAINT unknown_payouts_kind_check CHECK ((kind = ANY (ARRAY['withdrawal'::text, 'mint'::text])))
);
CREATE TABLE game.worker_steps (
    name text NOT NULL,
    ran_at timestamp with time zone NOT NULL,
    error text
);
CREATE TABLE supabase_migrations.schema_migrations (
    version text NOT NULL,
    statements text[],
    name text
);
INSERT INTO game.balances VALUES ('wdone', 4000000000);
INSERT INTO game.balances VALUES ('wexpired', 4000000000);
INSERT INTO game.balances VALUES ('wunsigned', 4000000000);
INSERT INTO game.balances VALUES ('wrefunded', 10000000000);
INSERT INTO game.balances VALUES ('orefunded', 180000000000);
INSERT INTO game.balances VALUES ('wsent', 4000000000);
INSERT INTO game.balances VALUES ('wreplylost', 4000000000);
INSERT INTO game.balances VALUES ('wdropped', 4000000000);
INSERT INTO game.balances VALUES ('wrefused', 4000000000);
INSERT INTO game.balances VALUES ('wunsent', 4000000000);
INSERT INTO game.balances VALUES ('wrefundasked', 4000000000);
INSERT INTO game.balances VALUES ('@outbox', 48000000000);
INSERT INTO game.block_follower VALUES (true, '1970-01-01 00:00:00+00');
INSERT INTO game.blocks VALUES (1002, '000003eaa29fe6fd5d916adfb58ab76784570f2c9e58d03512d553f6f667b77f', 1893456001000, '{}', '2030-01-01 00:00:16+00');
INSERT INTO game.blocks VALUES (1001, '000003e91135f1df243341840fbfe68641916db9777c21a29d846866d8ad2047', 1893456000500, '{d53a66aa4ec7c972c04a4ef67d13e0f332ce54f65c28a6d5a8ee24e90b9cb8d1,fead90e0ab6c2a664323b0933d06bb603d0f57fb174a02d31056ea1acc7e2eed,83e5207c1dcff42219f09ad179d820e07198dea675b2c76d839c34df0e1940db,e9caa11dfd5ab63bf7b11c62a38443dbabb7bae28a2dbe764da0fc561a4f12a3,3aa85738bc7d0024f9a8d3371938d6211fb2062a9219d485bcecd6bdd97f366d,ab5909442b1497418d060285b330eeb002a5603ab6934c67ce3fe0608a21afe9,7643c6f0759ab221620eb96437794c4cc5b61c8dff2415b2c437464cd2116848,9faba947ef6a394be67c7646410c5a4767df4356d86ba038c621189f91580b58,ebeddefff76b3c53ea6ff0bb4251cd620f4ba9c67aa22f5bb81077fc7eafc406,a7878d5cf615baf17b4cbce61c516ede70b2e5c6eeecdaf4c20909dd382f75d2,82856a1731a9270148ca7de6ff5ac6e99bef8040146bed636646385be1ffe4b8,c66ace3daa9fea651be862473d7817b3b29b67340a95d6d28f309e83d488ee8f,40c72a501f22304e73484588e8412d5534e2d0b181e4ed3d17fac779de0d36f6,19f948fde6d294d50bd784f711d7a178fb980a7de840fed2ceb257445d9581a7,74489f0d2b7491488e103230c90b975869973413c71fd1528e78f4a009d08db7,defea11a7bd4c7f80c44260182a931e809103ebd3c85a6c9885ca6bffcd5a96d,64ae85e63ee7e02bc073cc48629bac3bd26e193e5a29a66bdf5c162ced174405,b40f0337d083de1ab1e5c252c8b6b6a2370dc110cf816ad9d9fc8d0faf44b1a1,66f341780c4e0fb7f843ddc730b187a7bf341879b3e9db7d1eba06902104e60c,88e29c3fbce8687ce18fefb6a3e89c2b6ae95f4f5967283c8e4f8b8e27b8c1d0,9cf33952a4cb50f0890b59a5e970136b04f39f8b27f238f3c2dc01694d4bbe2f,d8a1aebe5ff19443e40123126a35c1a3b07131c9ff0973595f671b73ad2fef9f,feead3a0ed39e8c3b743db3406090b0c1063f3f722a414e17fff2fde139a6ca9,ce4bcb795ee1a48f3e1494818a2e41f2736a74518534c8e8eadf7036c7a83d9f,fb2db03538caf8c4efed7bbaab373159a5204c15f0b55e55a61b61b24288e60e,d9fcb45b5a5a47fbccc34d35e032284af8475f214b2e9580afaa255a9c564904,0e8e6d7608b1ded0b8c5446bf368fd136c89ba6379494f5ef79d18419dd1d6b1,ae8d291ad819b14e1eb20bdf59559f1264c6f5f92fe6558450314e35050d90f8,f1546a4f35d3feda6f7a47d5a6940cc381ed8a94e6a345b0971f2a362a70bcd5,b0e0726adfdca7bd921e28e9fa48188b5a1a346b93e92f091b492f22f9fdb979,947278f4d1a8d782affce5f8ba367d4969d437e36201eebad44129ef0ef1b8b4}', '2030-01-01 00:00:16+00');
INSERT INTO game.blocks VALUES (1006, '000003eed99b910933b86313e52574f62b980f256109e1e2675f345c02bea1a0', 1893456003000, '{}', '2030-01-01 00:00:18+00');
INSERT INTO game.blocks VALUES (1005, '000003ed3f445982b02986699e5d3cb796496c3bd8ffb91e125dcac50fd85ef6', 1893456002500, '{6e75b16c8c37ec295b76ec19bd59236afc16ce25481ea641e2e77d418f01dbb3}', '2030-01-01 00:00:18+00');
INSERT INTO game.blocks VALUES (1004, '000003ec6800fa62efea278c731493481fab5b4214fc1af1668f3555e6574563', 1893456002000, '{}', '2030-01-01 00:00:18+00');
INSERT INTO game.blocks VALUES (1003, '000003eb1480afc15594f578466a131d55a4adf38069ceecef908d87ef10f1b4', 1893456001500, '{20ff83dfcb32db0e20858b709f347e40a2f04f16e58aa6b446c9fd7b8b4e8783}', '2030-01-01 00:00:18+00');
INSERT INTO game.blocks VALUES (1010, '000003f217749d1264ad005214c2c1ed97bc0f2997017fb4be6f222d2a4f2462', 1893456005000, '{}', '2030-01-01 00:00:20+00');
INSERT INTO game.blocks VALUES (1009, '000003f1ca2e37cf8bbcd0b55a82262bda26a3b5f4233633fbd70a94c1bceb14', 1893456004500, '{72639d076751b6febfd45f87c7d2be33cbd7782e06401d1eda9ca53d55f07d4d}', '2030-01-01 00:00:20+00');
INSERT INTO game.blocks VALUES (1008, '000003f03231173ab669fbe4921579a0f430ccfc2e7d11e4c49306a65e98c6fd', 1893456004000, '{}', '2030-01-01 00:00:20+00');
INSERT INTO game.blocks VALUES (1007, '000003efa52b08ef87fb2d464c353d471b746a386bdc4618a9895467a7fc817e', 1893456003500, '{ea9b285813bd291ecd7c01fb276664a8c93ec4b2f4821fea74023260027d402f}', '2030-01-01 00:00:20+00');
INSERT INTO game.blocks VALUES (1014, '000003f6ad4c49b2f22b2f44f4a082e53dbe5e98d0a455ed726fbfcd29287c36', 1893456007000, '{}', '2030-01-01 00:00:22+00');
INSERT INTO game.blocks VALUES (1013, '000003f55f103c7fbad711a1c4e837ba38793effb363c7b16f22d39a26c616f9', 1893456006500, '{c5ae4d6501435b8cbeaa06bf55a9eb3f91543e65ed12be55fb54f7ca4b65f61c}', '2030-01-01 00:00:22+00');
INSERT INTO game.blocks VALUES (1012, '000003f4c54788f9ba0bc0da10c5bc11b41201f02cfca724289740269ace6def', 1893456006000, '{}', '2030-01-01 00:00:22+00');
INSERT INTO game.blocks VALUES (1011, '000003f392fdda5f8f65c375ce05f9c4b45d7fd4bfa54bc782966e5d22dd87aa', 1893456005500, '{e89f1ca08391969abf5b487f027b5d728ff4903a94ea2a7d73cab0c757301eff}', '2030-01-01 00:00:22+00');
INSERT INTO game.blocks VALUES (1018, '000003fa6c611ca6a4f76fa11f7228f03f3d80e4620de73bcb87c13288c9e275', 1893456009000, '{}', '2030-01-01 00:00:24+00');
INSERT INTO game.blocks VALUES (1017, '000003f9298a8c1b8a1b0c9f3bb037d30bc9f5895ebf2718816d5b98b0b49560', 1893456008500, '{66da2d7550784bbd5236877d5a249f1987e33ead6ecec8b6db4a27cee0872e5a}', '2030-01-01 00:00:24+00');
INSERT INTO game.blocks VALUES (1016, '000003f81b13ffa651e2d9a6ffc06e7c50911b7813ab801d07ffce85d7756c5c', 1893456008000, '{}', '2030-01-01 00:00:24+00');
INSERT INTO game.blocks VALUES (1015, '000003f7d1dea45b0d054f4ca52b0f10602487ecac5669bdd495f01038050a52', 1893456007500, '{17c8509463a45d3ad685079b71be0c103b20898d835e017401f26725a66a757d}', '2030-01-01 00:00:24+00');
INSERT INTO game.blocks VALUES (1022, '000003fec29c61f7cb6abd4b7c547d7fb17cd24d581dbb934c94bc604253adb2', 1893456011000, '{}', '2030-01-01 00:00:26+00');
INSERT INTO game.blocks VALUES (1021, '000003fd32f32f9507c87c242e3bacd6c7a9e6121a0d097c0af32e007f68b4f7', 1893456010500, '{}', '2030-01-01 00:00:26+00');
INSERT INTO game.blocks VALUES (1020, '000003fc52d2d78fe7c39e72a3f89ff741e8798a5c63f569b8c75577ce79b22c', 1893456010000, '{}', '2030-01-01 00:00:26+00');
INSERT INTO game.blocks VALUES (1019, '000003fbc025ba7ca9fa392966ae5024605dca428467712a4ae9a5d568ff1d47', 1893456009500, '{df7cde9ec24c353f5e1ba45c140421f05d34eac04fed963dd46bbfdc2883b6f5}', '2030-01-01 00:00:26+00');
INSERT INTO game.blocks VALUES (1025, '0000040117e40cbb617e706e05be5553f98289a204dc11fe0e2b31ab30f3b1af', 1893456012500, '{}', '2030-01-01 00:00:28+00');
INSERT INTO game.blocks VALUES (1029, '00000405970a6c026cade50b6085831c1ae25ba090c8c1f5ff8610dc27b13fa7', 1893456014500, '{}', '2030-01-01 00:00:30+00');
INSERT INTO game.blocks VALUES (1034, '0000040a70435805baafc4fa26eaa792a620b759c1c96733cafb40a53334fe4d', 1893456017000, '{}', '2030-01-01 00:00:32+00');
INSERT INTO game.blocks VALUES (1033, '00000409a2d8eb4d5245e3bd748f1a1af341b232650a38fce09d3762426f9de5', 1893456016500, '{c6d2b00cadc6138f91c71e848418c0af5b63e264e90c4fa3d46e1711843cc541}', '2030-01-01 00:00:32+00');
INSERT INTO game.blocks VALUES (1037, '0000040d1d09bb55ec9e7e6569c5347aab3495d675247531b6e694b2778e7f8f', 1893456018500, '{}', '2030-01-01 00:00:34+00');
INSERT INTO game.blocks VALUES (1041, '000004115001799b8646b98155280ca5a4fa030cb505b83f09286773b982f693', 1893456020500, '{}', '2030-01-01 00:00:36+00');
INSERT INTO game.blocks VALUES (1058, '0000042233f49e45165d574e42ce3a15252845b2dd7879bb53112ce371a124f5', 1893456029000, '{}', '2030-01-01 00:00:44+00');
INSERT INTO game.blocks VALUES (1057, '00000421b6568d863d7f0d6049cdecd95d0983c98a11c666f4cf2a38a409236e', 1893456028500, '{2a1d9075edce3ed94cc4eaefa210bcb4edc9c97f0adff1465f1040786502efee,190e27caf7d4132f7d0e3b3652658d02cf9a826ff1f2d43374686c9400166715}', '2030-01-01 00:00:44+00');
INSERT INTO game.blocks VALUES (1149, '0000047dbfbeb4cd9caf5d7f6945f6d0771e81b65c37a96ad6052a9f18807cfe', 1893456074500, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1148, '0000047cf8fc5a3e7d2561257f8ccde9697b39798175983e44c927d5920df240', 1893456074000, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1147, '0000047b22c7c1382fe5767fb6f35b3724be180f73ced5b59d36be68cb550a3a', 1893456073500, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1146, '0000047a39baaeeb7e5c0d1472ba23ff1957bd6f73d76258c80070816b0f3ea9', 1893456073000, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1145, '00000479ac3521f3fb76d3c3ff105c3057a680fd73be458a5149fe047431e5a1', 1893456072500, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1144, '00000478cf2125437c17d59772e158d90a0ebb875d4b7de70413b00787b3a7ac', 1893456072000, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1143, '000004773aac7784b88209ac561f02a076c0e6fd8b7557e2b1155934a5c2dd34', 1893456071500, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1142, '00000476d0c5548562e078a5e11fb347bb76069d4ae6cf35c4b50d66cb496f2e', 1893456071000, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1141, '000004752d8226862df04fc59355cf89a3875a0edcf3f9550c00a0090b4710a4', 1893456070500, '{256f526bcc6aaaaaca7d8903c38d8d3ec88a2f4223549c0a7b745acbdf0837ff}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1110, '000004561592052c65bfc7478707153639e0ffd9b9b3fbd4c28c1e618e2c32be', 1893456055000, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1109, '00000455b77965e0b9b6a8da9a11f6828489adcac397468fe239a5481f9adb0d', 1893456054500, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1108, '0000045467149388bf710e4e6395bf1acd3e21c0ab408cac0f9afec66ee79d35', 1893456054000, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1107, '00000453b0b6691a6b94c0e7f47df746e15adc824b1268ae35bf3f1dc5dff3c4', 1893456053500, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1106, '0000045230d9119ec42d33da5702e8f045c0890213da600812c513a3d753028f', 1893456053000, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1105, '00000451c3d288bc3cd7ffbd30a5fb9cf5acb152797d12b73e4cc4f3092aa984', 1893456052500, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1104, '00000450b883b5cd30abd3c3fbfb91ec86d05046bdf63e39cb281c9b01401e0f', 1893456052000, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1103, '0000044f1921005dc0588b1fa7a58f985787f93969729627e38cc0478e61b740', 1893456051500, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1102, '0000044e76ca50864afa53e3f7fd9387907f13abc2c005264f9952007db013f3', 1893456051000, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1101, '0000044da7a5edb1c41b75e302a1fc6665ed8ae1859d117f9e09d04caf28d3bc', 1893456050500, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1100, '0000044cd7fbfb1792af9ad385b3fe34bbc9fad656bcd12f735eff0466ae56f4', 1893456050000, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1099, '0000044ba4ac85bbd714f3307a5c9fa36af36950831c7498106516c3e4d746a7', 1893456049500, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1098, '0000044ae5a7c8fbe85ad7b7ba70fcc984efa881cac5b740645b1cae6ee5706d', 1893456049000, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1097, '0000044958e0929892bb6b9c0e015b1559fe397e339a8eddafb032d5622350da', 1893456048500, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1096, '00000448c5f9f201718fd473641dada2b5f8835b734ce61e50329452fb1532da', 1893456048000, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1095, '000004477fe6682ecb806010de86d1dd7915c3147dfdcd1da74f56a30fc8d8e4', 1893456047500, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1094, '0000044600fecb0683373c49ac711a2fbbc2add615da2d3d579ac764f191909d', 1893456047000, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1093, '000004458d3eb44fb5fc21d587f4556baded36b97b90c5d13563edfce4b38a57', 1893456046500, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1092, '000004440e72de00295e0e322a0df41d3e4c967a34c1ad22ef61e74b52f6e899', 1893456046000, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1091, '00000443d947d657b776be998788924071f0f34e838d3a9365abaf301f9401cf', 1893456045500, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1090, '0000044200e5b100e4c43ed0e11f69f349e6733e67a263100cee6f08a5b608e2', 1893456045000, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1089, '00000441384cfae20345f7c10961e1396954d0f9f7931d82fff10dedefe189ef', 1893456044500, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1088, '00000440f63ed32aeed9a2eaad5839de08a1ee7dec3e30b5c28819a41e7d32f3', 1893456044000, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1087, '0000043f42df81489a660dd599966cd3f8953ee54e213c084a4886813b3d3f5f', 1893456043500, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1086, '0000043e43dcf76883d2bbbfce3bec6ec36c9f7be68c1db69124213200b96af3', 1893456043000, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1085, '0000043de26e7097bc76967769f843ea0fffe589a532452ef01341e809ecfc3a', 1893456042500, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1084, '0000043ca9719945eed66366cf45ac7e9559dffc05d5abe15bfae2f76f1bd24f', 1893456042000, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1083, '0000043be56316489c45cd9671fb9d707208b941281a17ce615d65681f28b1c4', 1893456041500, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1082, '0000043af800b4236cd28be247f7d3fbba9fbef0fb389685f4a155b4a63a245f', 1893456041000, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1081, '00000439199521394fbab5620f282ed69080b82b79db95a616981505e13d05b6', 1893456040500, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1140, '0000047462f36cc6333a9b3eafe955dff7352f5471a01b22a8ad1ef25834dabe', 1893456070000, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1139, '0000047366c9206b70313e418a2092ac2451633a6aff8db367f9b0a62ad858c9', 1893456069500, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1138, '00000472c8351bf7918ce3258156f79dab3cd62735a983a7238d896483e1a3e8', 1893456069000, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1137, '00000471fb9f5a52f1d514c627efbef207385e8558706ee13e80d8a149b7b23b', 1893456068500, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1136, '00000470912a299305cd29290bec6ccf1dddad8860dd3ee103587e6ce3325ad3', 1893456068000, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1135, '0000046f4f28b598e799c5576a654f2b73905ca969c04301e67059f1fcc7a69f', 1893456067500, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1134, '0000046e0e791235de5475434e34c07fe74816218c01b2f438e054fb5f0cdf21', 1893456067000, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1133, '0000046d4bdb3b48328cf6fa5b4bea97e768a14434f3d61ae7e84457ef49b52d', 1893456066500, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1132, '0000046c4ffca5e32a12a71123c3e7217d4f551c4c272d823610fc26042d0cef', 1893456066000, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1131, '0000046bc80bdc0596b5638235862136bccd220a8793a11026107bf83088626c', 1893456065500, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1130, '0000046a2733f7ecb851d1d3a12ff2e870736300c6bd09c284138626e22d8862', 1893456065000, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1129, '00000469549c7599c89652c9022c02207966dfe520d8cfa759ca667e09ef7379', 1893456064500, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1128, '00000468bb776efe76c5a54a066e43b5ff8e722b8e7c7851d2d69f93a3f99660', 1893456064000, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1127, '00000467d05d3a47094be648d5ad63647d9c06fbf8a086c4f49d6755acec4d73', 1893456063500, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1126, '000004661caece8dc296bb30ba60b8fe7009864f75660a3c305fa862e58245a5', 1893456063000, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1125, '00000465313e49ed109af82435f2729a52eb1be35b6a91a14222527bfb4e3918', 1893456062500, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1124, '0000046456d21f4d56eb27d089c0ea954ca2d524fccd37c71704c91d756cf2fd', 1893456062000, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1123, '000004634a79a2fa015a1cefaaf360ba2956dc9f85c0be08872e3cb8223399a6', 1893456061500, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1122, '00000462ae0e4dd277d7adafb9e28dfdc1bbb4339c0f9ca0ccc9287f8820b0dc', 1893456061000, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1121, '0000046111d7801b1ccc6246dbb6ca9f6a5d135b3d045940dabcefe6069f8365', 1893456060500, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1120, '000004600cc59c4f93b7d097847462851580869229e082a10fe46466b72324d1', 1893456060000, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1119, '0000045f554a14a04e1f063570d7af23c0923cdeaa2fb4379fb3e0709dd49762', 1893456059500, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1118, '0000045ee4cfbd4be136f466752406d34df894bd779e37ab669e21fd5a400ffe', 1893456059000, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1117, '0000045d839994c7953f7711a1b66c1daa622fed9915ea239524e556d1b871e2', 1893456058500, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1116, '0000045c9376e0026fb4bf5fbe4ee9a2e45346778fc038fa657fb5281f94c0e1', 1893456058000, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1115, '0000045b4469ce5a55784acde44d9047717a14b6c83752123b2d0ed459a7e16e', 1893456057500, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1114, '0000045a1289b6987e5b5959982b71c8eaa47fd34a76ef933cafc6061b4dc979', 1893456057000, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1113, '0000045962c1b3e94ee7a1b33a4659e59cc83aa358c81f2adb4f2491f012df6b', 1893456056500, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1112, '00000458ac8946ed6beec207324340302fa3b9640ab4e1d3e7675b34a6110aa1', 1893456056000, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1111, '00000457b30fe725089f44ee5d6ae1ad07c1df3313b2fe3cbe0cec2f966846fa', 1893456055500, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1150, '0000047e868d1f3ce7b168ab1e97b5e929cee7e58c167afb3deefb58fcc1435c', 1893456075000, '{}', '2030-01-01 00:01:30+00');
INSERT INTO game.blocks VALUES (1189, '000004a5f513fa5e375cdd387db619ff9772bdab5a63853fb560849442fd7b1c', 1893456094500, '{}', '2030-01-01 00:01:50+00');
INSERT INTO game.blocks VALUES (1188, '000004a407e5887dd3f44e11388b3f7d8a0ed875333cf42db5d75012eb8058b3', 1893456094000, '{}', '2030-01-01 00:01:50+00');
INSERT INTO game.blocks VALUES (1187, '000004a3905d1ca38da840646c93fc67b7d64f9a8698347ecc6a1a1f411d48c0', 1893456093500, '{}', '2030-01-01 00:01:50+00');
INSERT INTO game.blocks VALUES (1186, '000004a2eaccef2bc2a17cfac79d9b674189f13b2356c33a43a0860fd124c5d9', 1893456093000, '{}', '2030-01-01 00:01:50+00');
INSERT INTO game.blocks VALUES (1185, '000004a19a5264df8fe778652418a044515b2cbdc59b581d1affc5afbd43b846', 1893456092500, '{}', '2030-01-01 00:01:50+00');
INSERT INTO game.blocks VALUES (1184, '000004a0a641a5873ff97b33dc48a34f2c6aea9117bc43a25688923f4c123077', 1893456092000, '{}', '2030-01-01 00:01:50+00');
INSERT INTO game.blocks VALUES (1183, '0000049fa3d92123689e9fc4338e4a9ec33f077dec13b8a3a0e7076adf1e6c28', 1893456091500, '{}', '2030-01-01 00:01:50+00');
INSERT INTO game.blocks VALUES (1182, '0000049e288dba40168749d3751bfcca8cc85df1ee5c2887126edea1f006db51', 1893456091000, '{}', '2030-01-01 00:01:50+00');
INSERT INTO game.blocks VALUES (1181, '0000049da9cf7e96855ccaea125660591457f648801984c06ca03204005459a6', 1893456090500, '{}', '2030-01-01 00:01:50+00');
INSERT INTO game.blocks VALUES (1180, '0000049c00d1f44c85af49f5df58c2d39cf40840990f70ed729987ed62e452a9', 1893456090000, '{}', '2030-01-01 00:01:50+00');
INSERT INTO game.blocks VALUES (1179, '0000049be75a6944caeee371244831d55115977a39e4cb37a6bb3e98148d4683', 1893456089500, '{}', '2030-01-01 00:01:50+00');
INSERT INTO game.blocks VALUES (1178, '0000049a7005d65bb81375b69fc855cf8b7f578b5a7ef832d4cd9f39cc637528', 1893456089000, '{}', '2030-01-01 00:01:50+00');
INSERT INTO game.blocks VALUES (1177, '00000499f91e8287a16f803bc494db093284aa01b27859c889accf829e132b3a', 1893456088500, '{}', '2030-01-01 00:01:50+00');
INSERT INTO game.blocks VALUES (1176, '0000049873e646b454d591e92e4f04b46fdfec1a6f957eea8949d76c22699e3f', 1893456088000, '{}', '2030-01-01 00:01:50+00');
INSERT INTO game.blocks VALUES (1175, '00000497e61a2b3d8aa9d051b46258d7b1ba8521012452d0cc09c54fcb431575', 1893456087500, '{}', '2030-01-01 00:01:50+00');
INSERT INTO game.blocks VALUES (1174, '00000496b979b2dfb4df30dc3d2aa3c276165052ca35bcb33542578a141d9d5d', 1893456087000, '{}', '2030-01-01 00:01:50+00');
INSERT INTO game.blocks VALUES (1173, '00000495b9a25982151df5f8d0e711cff94f1f40c75f926024c95149d3f3dc85', 1893456086500, '{}', '2030-01-01 00:01:50+00');
INSERT INTO game.blocks VALUES (1172, '00000494b8a4528c6e9ef64dc6ffa39565622d86f3fa09ca714205417c5161e6', 1893456086000, '{}', '2030-01-01 00:01:50+00');
INSERT INTO game.blocks VALUES (1171, '0000049314be583fb19fc7dcfc327e5036719b48dead6b2b8d279ff982d0e285', 1893456085500, '{}', '2030-01-01 00:01:50+00');
INSERT INTO game.blocks VALUES (1170, '00000492ebb7e08889b85f01646fee78ca1deeb665eb79750436696aa8200ae3', 1893456085000, '{}', '2030-01-01 00:01:50+00');
INSERT INTO game.blocks VALUES (1169, '000004915ec9391b6c6db8fd1e6e1162200bdffe13eff92627c52b95c6462b92', 1893456084500, '{}', '2030-01-01 00:01:50+00');
INSERT INTO game.blocks VALUES (1168, '000004905bd173f0ecba7cecfdb672a3cfb5739cd0b1aa6f0d936f60aea8c71c', 1893456084000, '{}', '2030-01-01 00:01:50+00');
INSERT INTO game.blocks VALUES (1167, '0000048f94407882864e6de981fc0e038b3e67146d8506ef42ab4e7c642892be', 1893456083500, '{}', '2030-01-01 00:01:50+00');
INSERT INTO game.blocks VALUES (1166, '0000048e92c518e2576d655b6c646565b461d41162dfac86e88f1f89ff5005d1', 1893456083000, '{}', '2030-01-01 00:01:50+00');
INSERT INTO game.blocks VALUES (1165, '0000048defb0dbc99f776e59179d12504a1b174507274b98c663509059d4d1ac', 1893456082500, '{}', '2030-01-01 00:01:50+00');
INSERT INTO game.blocks VALUES (1164, '0000048c31ee4203cfe1d964065ec24f38f0acb15b4500d2394b1d28e0a5711d', 1893456082000, '{}', '2030-01-01 00:01:50+00');
INSERT INTO game.blocks VALUES (1163, '0000048bd23941a2d611c8667c0685beeb13bce34afdfb2bd4bf23f738fd7202', 1893456081500, '{}', '2030-01-01 00:01:50+00');
INSERT INTO game.blocks VALUES (1162, '0000048a75c15f928b193372282b7cc4b2ae073e50df870af208ca4ddb7ea00a', 1893456081000, '{}', '2030-01-01 00:01:50+00');
INSERT INTO game.blocks VALUES (1161, '00000489ebfbd37a212397736010cc7e880a3971a8dc9ba293900c65ec67b2a1', 1893456080500, '{}', '2030-01-01 00:01:50+00');
INSERT INTO game.blocks VALUES (1160, '00000488f1b633a58551f917c3547a35f1ce1b9f9cfd34da80c679389ac011e5', 1893456080000, '{}', '2030-01-01 00:01:50+00');
INSERT INTO game.blocks VALUES (1159, '0000048778ae4079806699cf6881e75e8da2c434ae42e768a9385bb1a0042971', 1893456079500, '{}', '2030-01-01 00:01:50+00');
INSERT INTO game.blocks VALUES (1158, '00000486a125459169b08eb7a58dfe522c146d725565913c00915920a1e11291', 1893456079000, '{}', '2030-01-01 00:01:50+00');
INSERT INTO game.blocks VALUES (1157, '0000048540275a03d55edd545e6e0a86411d486214e04f5d74ab60fd6cc0d49c', 1893456078500, '{}', '2030-01-01 00:01:50+00');
INSERT INTO game.blocks VALUES (1156, '000004844f953451659ec6126fe4b1f5d7fc584bad931d28ff648e9c1734ddd1', 1893456078000, '{}', '2030-01-01 00:01:50+00');
INSERT INTO game.blocks VALUES (1155, '000004831c20067c7dad19aa004f5cc661570526e3be4df209004333da86cafe', 1893456077500, '{}', '2030-01-01 00:01:50+00');
INSERT INTO game.blocks VALUES (1154, '00000482c843152c94a8e56a2543c54c72532f9d3cb1c5ae7a8bdb7b7105f7be', 1893456077000, '{}', '2030-01-01 00:01:50+00');
INSERT INTO game.blocks VALUES (1153, '00000481ff6ec6ad947e826b96360ef0fee86cb83e9d414045f84765e5af5941', 1893456076500, '{}', '2030-01-01 00:01:50+00');
INSERT INTO game.blocks VALUES (1152, '00000480c249c6e83d0b3f5df646b038285daa0474d1dba870adcb5e48c43eb2', 1893456076000, '{}', '2030-01-01 00:01:50+00');
INSERT INTO game.blocks VALUES (1151, '0000047f1fd2f543240c68f30f1a5898e49b22b40895716ec91df08b2e6d57f1', 1893456075500, '{}', '2030-01-01 00:01:50+00');
INSERT INTO game.blocks VALUES (1190, '000004a6d58d715cec60291dad28372f9de5db32fc52dc80bd5df0e7eafc8f8c', 1893456095000, '{}', '2030-01-01 00:01:50+00');
INSERT INTO game.blocks VALUES (1210, '000004bab71fbdb861eaa5592033cf2e039f0867e81ed7c3841f6727b7777450', 1893456105000, '{}', '2030-01-01 00:02:00+00');
INSERT INTO game.blocks VALUES (1209, '000004b9245d8b7465463b293cc5f2acf8a2602621c48365376ff4d6252a267d', 1893456104500, '{}', '2030-01-01 00:02:00+00');
INSERT INTO game.blocks VALUES (1208, '000004b867b4aecc1d108181faf7d91523d973b3d4676bcfdd54e3ba11e90c2f', 1893456104000, '{}', '2030-01-01 00:02:00+00');
INSERT INTO game.blocks VALUES (1207, '000004b7f5332ffd13db659a6fab4bacc71702c06a3274a3858de6bd38c22a7a', 1893456103500, '{}', '2030-01-01 00:02:00+00');
INSERT INTO game.blocks VALUES (1206, '000004b6cd176ee940374ce1d62b60d76069d8eb478863ec549eb49dd55f41f3', 1893456103000, '{}', '2030-01-01 00:02:00+00');
INSERT INTO game.blocks VALUES (1205, '000004b521d0bbdffa1f2832103d4d2b7f632433a55ad57c572018391c5b42d2', 1893456102500, '{}', '2030-01-01 00:02:00+00');
INSERT INTO game.blocks VALUES (1204, '000004b4c911c80a1f1f56bb0fbf9e2bea1c7c58c7cd58743fd1f0ad08ca6a86', 1893456102000, '{}', '2030-01-01 00:02:00+00');
INSERT INTO game.blocks VALUES (1203, '000004b335298cb0bca41fbaba87e3eb89b72f5a1ceb9028749aab467a6df7ff', 1893456101500, '{}', '2030-01-01 00:02:00+00');
INSERT INTO game.blocks VALUES (1202, '000004b20ae0cf274cfdc8514725831698dd9ab7c07741eb73546c45e552754b', 1893456101000, '{}', '2030-01-01 00:02:00+00');
INSERT INTO game.blocks VALUES (1201, '000004b109769ae60b2db3c9297604284b3100893cb93470ad3ae4db10361ac7', 1893456100500, '{}', '2030-01-01 00:02:00+00');
INSERT INTO game.blocks VALUES (1200, '000004b06b474b768f49682171fe9b9fbd2dc64dc66d573ceb374a6684639c78', 1893456100000, '{}', '2030-01-01 00:02:00+00');
INSERT INTO game.blocks VALUES (1199, '000004af095699c082263afa9e45b95d9caea2b5b684655a45a76a7f3c2fb55b', 1893456099500, '{}', '2030-01-01 00:02:00+00');
INSERT INTO game.blocks VALUES (1198, '000004ae0560be760e448544f512bccd1b3ede760d0ff896ea06047487b8aecb', 1893456099000, '{}', '2030-01-01 00:02:00+00');
INSERT INTO game.blocks VALUES (1197, '000004addfd547c7367b3a24f9e550aa6df642bdcfdd3a7c18af6196bc24b3e1', 1893456098500, '{}', '2030-01-01 00:02:00+00');
INSERT INTO game.blocks VALUES (1196, '000004acb39d8fb03e9da4460812daa23db64ce2d346ba62f8bf4e77e6c7b6df', 1893456098000, '{}', '2030-01-01 00:02:00+00');
INSERT INTO game.blocks VALUES (1195, '000004abb25f0a6824dfc1c208d4eb870552091e272755ce8aaea29b85338f64', 1893456097500, '{}', '2030-01-01 00:02:00+00');
INSERT INTO game.blocks VALUES (1194, '000004aa57caef9d408ceabedb6fdba3df83c8ed7742743eb9c15e49948dd594', 1893456097000, '{}', '2030-01-01 00:02:00+00');
INSERT INTO game.blocks VALUES (1193, '000004a99b858a4c0bb76217423445c203be6cbb9426a4ca9c28cc798b5452a8', 1893456096500, '{}', '2030-01-01 00:02:00+00');
INSERT INTO game.blocks VALUES (1192, '000004a8d67cc2341a72708731b9107ad4f15488e722e0e1593a9a1096e1f6bd', 1893456096000, '{}', '2030-01-01 00:02:00+00');
INSERT INTO game.blocks VALUES (1191, '000004a763aff1fb9630ca230ee6ed39ac6966d39e3b22bfa94ecc6363c2f3f7', 1893456095500, '{}', '2030-01-01 00:02:00+00');
INSERT INTO game.blocks VALUES (1221, '000004c5caddb866dcafdc80cc31316df1f8e4d2a4e63e0719026012f6a30a2f', 1893456110500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1220, '000004c415ae83f1bb14b71c2f1bb60027879e733b1b339bc30ee282674a5277', 1893456110000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1219, '000004c3d1fa15776650a39c10e41276a0ae10499d1d35c048864423ab885a75', 1893456109500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1218, '000004c228aa0953f6e4b4f263e8156fdd3b1742205cef7a5edebf67778ece85', 1893456109000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1217, '000004c1ed35fb9bc123d8c11ef4d4c8ff21680d630efdc3b54daa4ca903ad87', 1893456108500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1216, '000004c067e050359e770acea4e2143ce9423fea6a24744490dc05e0fa06a7d6', 1893456108000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1215, '000004bf02e819f5accc2cb6d52aaddf52f4ae360b7a54dd41611d27c7196bf9', 1893456107500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1214, '000004be3145258f25f1ebb1518b118e5f0de808c15c4da26386c63e3488b9d7', 1893456107000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1213, '000004bdd85194eb952427e4a5f8d4ff5ea92bbe2b2f140492308cc1892868e5', 1893456106500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1212, '000004bc0032097818110d30de92e62624720bb4e8a6080358c3ecf5cf597e79', 1893456106000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1211, '000004bb163ef1c2c3fba01f60d44ecaf3e2b67784261c534b6e296d87df1b4d', 1893456105500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1549, '0000060d98c30cee76dd213476e7b97bdf86b867e44c725e01b6e074838658e3', 1893456274500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1548, '0000060c12f84a898c186a278bf456dbb923f06aa4319f370132a8600ac6f00f', 1893456274000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1547, '0000060be438fecc0d6e6ae8eac3fe3145e1cadc1ba13b11b1f28999b548ae0b', 1893456273500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1546, '0000060a27ddd0fac486613ad936c5aa2d554dd30b77cb653c20c5b6d87c98ed', 1893456273000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1545, '000006098fa7f02d6992aab88eaa55fd5c33e2be70934239da79b1e8dbdbbbdf', 1893456272500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1544, '0000060898515362b8f120c32861de1cbdcef8e1c7336fee8f0479c260ef89f2', 1893456272000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1543, '00000607225ca58752ba542209caed8c4e235f03f223da096357899bbb22a77f', 1893456271500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1542, '00000606780bd4e17f3ae96062d59c2efa39efab205f107a4716f47cbf811e8e', 1893456271000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1541, '0000060557595c767e7b1893c43f51284ed0590df4599b262bb4b90fc35ed50c', 1893456270500, '{d2af6be8ad6e62d466e7df6a4a9f6cda4153651103938b60441eec41959f4c7b,6286e3a86c84f3697182ff7509077e213a98a08785d63e576026e0e146bbd2fa}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1449, '000005a91d56603188a47f4cc3d45a32e5bc09b4e0ad9039cfdf7b259ce98c34', 1893456224500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1448, '000005a8a7c5904b45f1f5ad54c92710639a1ed4722aaad08ed9ec4b7ba994e5', 1893456224000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1447, '000005a7ea443eb29425af0a58962171353f924ba079b27c84f1f8b4aa0e4601', 1893456223500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1446, '000005a674ed442cf614dd39d310df90ee8fecdad53bbc43aa027f6c6a454677', 1893456223000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1445, '000005a599c0abed8a0050ed5c7b056f5290587077769b8b951379cd2559499f', 1893456222500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1444, '000005a49a03d9d928effceefef34bf164d6753cc997d6dfb3ef8ac236d28bab', 1893456222000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1443, '000005a333a21d8dbc7241975b0e997cd1775356c4e5ebac1a373e917927569d', 1893456221500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1442, '000005a2b70510e9493a05bf7967e741587c1c7341b4768a11165ed07e312a76', 1893456221000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1441, '000005a16c78c0ba8f8ca83e38d53bac20644e1bd2cea20cb23d99605919f2c9', 1893456220500, '{4141ddd332f1f3d082d19c3567dc950515917b7e3d289fa5bf97daa39c3c80b4,9ca43e0cb51c64e3ccb11d921213d7065c5203a2951a03a8fe93fc16a44646a7,5e919f5ac98124695add39a834d3e6072a92bd12abbde4e296fc30d950426a7b,d054ee4f63917512e9ca8f000b5021a1cffa4e3e76182c2f531b1fa6d734987e,e43f7154c7bd443822145279ec6f483db08de0b403d17da00b6f15025e5c42c6,96138803078d6f81f1e3ac2aa964e6b2dfd077af4359f2834679bc7d83a99849,f95619d6587bab7ea1862daeb6b2a4d6e9647035430b5dbb82d2dd6f72722939,dd58a782270d29020029036ad8a060920d38bc6f9dc3f3e91f98e021bfcc9f07,41e39fce370dd7fc128b40ddea953e6b4e54b7014fe6e47918d395e3de2c36b9,0a6e6b04bb7c32500614ba17537b8595cc4bd1c8ea9c522155338cbbdb0c9e61,024ceaa767308c536128832f959dc64a8dcb096d874db481ffb752cde6386141,ae8a580904731c7072bebc84649cd23ff2d9caaea4f20b5c4f2e26a93d5ca021,8d3119341526a33dfadf13e3a71abcbb4b228adb9a96523abfb659bf6554f9fc,21c7d7ab4a48a302b4f53bed57e699e1906400f81f08571de7e48db5866fb2e2,f0ac3908cfc1beadabc7273ebac072de4c0361e609d30133f0978c0486df5b5f,5f3ef6c8fceffc40a26da9250f230f4886b67221c3ffde3ef7da9a25f47d7f2a}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1465, '000005b9797b5c7bb1588d086426ab253ef74ab0ed34c773cb6cd5e4830de598', 1893456232500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1440, '000005a0b410db311f20b0f7c538d74fe96dd7b34e3716f282480927b0ecd093', 1893456220000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1439, '0000059fbf229f7d5c0198cc716d839625bfb2e87c99a2674374c4a95496ceca', 1893456219500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1438, '0000059e015e24dfa760f193c988f1ef1a5043b56e19c8e44c63e0ad63d14765', 1893456219000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1437, '0000059d9184a60ca6c72383eb023a79752b23811e6d03f292520ad49b7995c3', 1893456218500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1436, '0000059c6f617360306e7eb158fc0d5b910e6960148270405aa59dbfc48b181e', 1893456218000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1435, '0000059b4b0baf01dc11b1d3b064ae11133cb377bb53e1209978c983bf193857', 1893456217500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1434, '0000059aa3eae3ab133fa5ceed04df54d4bb6ebd08bea1cb0591526e401134b9', 1893456217000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1433, '000005993083b07ecf7183677d27d5db49708b418f72b1fcd15fb5cbf6092c5c', 1893456216500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1432, '00000598d7619eeb0e7fd5e024ff9da458b7e51a5b210cdc171d4821d62e06bf', 1893456216000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1431, '000005977912c0fef68b09fa074999d5d5c28fff0848fe87872906cfc477753f', 1893456215500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1430, '00000596f742c64b435cd067e11f5fa3457ea28f5ba72b8692d0bbea547ce080', 1893456215000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1429, '0000059575d5c8a2dd331bb8fd4a59fd448af90c0a688c0d76d323d9599c8396', 1893456214500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1428, '00000594ef9071e5d9eb0db93f91cfe0ed02da0b9bcb0d0fcb6979596daaa5a2', 1893456214000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1427, '00000593128a543a6ab9194003a34b72f0cb15ef2ed3612f99b5c0f65b24a55e', 1893456213500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1426, '00000592d61ddd3469a6ea37cf9f292e8ac74c36f2e6729859def3d368c48718', 1893456213000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1425, '00000591da32cf769e9ddd2503ce3586cc4f7840dbf1e9b42c0b09d3604f4ef1', 1893456212500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1424, '00000590abcaaf82c79ebf6f7d746d7181999ba5784d6e8f5e8a3d4cd06e7b0c', 1893456212000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1423, '0000058feb062104a4a85064e49de2d31e6292a1f37671181448ae3b3742a779', 1893456211500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1422, '0000058efefeb468e6c68fba8ad37d5267004e7453a926fa6c3062b2fe8e9b79', 1893456211000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1421, '0000058df2771d2e8dee8ba25e9cde3dd314de729fae6d026801b1447a936f5e', 1893456210500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1420, '0000058c08a3a9e8b6313866d5c6a45e1cb80d594f7d71899bb31a4f67d395c4', 1893456210000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1419, '0000058b8ce2e0f4f944e2790112034eb0d3a787924348c69f795b2380ff3988', 1893456209500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1418, '0000058a641f911cbb569c6e49276a9b8ef3635bb5a6df7dfd307ddf4abc5d00', 1893456209000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1417, '00000589b7a0095350638502ade4f1e00c86fea966330694ff9e9d256d3a50bc', 1893456208500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1416, '0000058834f00a4de69f9738138d85652831efffd1e2ef99c8e4891addbda36c', 1893456208000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1415, '0000058755afb1352125de732e91aa7a86091e531500da55204ed4e4d12cc428', 1893456207500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1414, '00000586ff85d61e303508f9fa846ac51a149aa41705037266ece8dbc8dc0f81', 1893456207000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1413, '0000058595ed7792ef29ea4b2656bb736942c157768cd418d154fbcb3d43cc7a', 1893456206500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1412, '00000584f330ec17ecd7bc39966e88a26b73d17440f0bb6af4258f7732670732', 1893456206000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1411, '00000583161f096b3d8a9e86fa4767aad6ebaee388ea69d56d63101f7be57366', 1893456205500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1479, '000005c792c58561b10f8e89b974854d5bf4890bc3f970d86589cd323baecce2', 1893456239500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1478, '000005c664cd6f17f00923d8c7990b223ed36a23d642324f2a7c0403262f9f6b', 1893456239000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1477, '000005c5f325126be6552af73b48001736f3653993b30c7a38fc0580c3255889', 1893456238500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1476, '000005c45c2c1e6ab80365fd30e00760914a783c9a9ba7bebd8bc5ccfb0af8e2', 1893456238000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1475, '000005c32b8568a931e6d3ca89ecd96a54e8225b4e8dad0bbbb5003cf3a478fe', 1893456237500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1474, '000005c20f2b30633ce7143fec731b775d62f93214192407e0bb96e3cab38dd3', 1893456237000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1473, '000005c16f7fd052dc34b1157f73784626b6c6567974b55b8e195ef353431fa6', 1893456236500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1472, '000005c01614e2978c44dfa53794869226d8102264342ef2b1230fb749027624', 1893456236000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1471, '000005bfdc3818cde4cc2281269d6e3dc3f7caf949fd2b0d988a606db749af41', 1893456235500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1470, '000005be78f65577b186f52a3ce4e99f0321efaeffa6760510b8faa548d8d4f8', 1893456235000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1469, '000005bd92b07c21fc3399395a089bd4b4fa8274b138179f86ca1aa3ed780d9d', 1893456234500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1468, '000005bcb67772902c226c4d82b6fcf0c95405db1957762debc8853207f96237', 1893456234000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1467, '000005bb41b33e0544fee48475701d6464a71d6a293999b48f73e978dd027486', 1893456233500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1466, '000005ba8f1d33c1aeb02fe4614036123cd3cdb1fa70fccc1412bc39520ac145', 1893456233000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1464, '000005b85f3b99178e4878413ddf9e46da5aadb99679e456999a5257c2b3d907', 1893456232000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1463, '000005b7d25321ade2f69696b7bf1895e1cff73567567cfeced9f6877bb8add3', 1893456231500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1462, '000005b6fa792a58531c3f3f7d484b44ff92db8f2f0d08bfbded052f776684a7', 1893456231000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1461, '000005b58bc9d8921219144c96fb2d69c8577c42cc88230cadb9ac787cf7d6a1', 1893456230500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1460, '000005b47b99ec942b43688de7be944d618daa9aebc1febacf7cbc93b55bb66f', 1893456230000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1459, '000005b315c9b4abcbbaa937fee725d166f04b16515de40e82aaf7bf470a21e5', 1893456229500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1458, '000005b2d623f002b9ed68f0a7282815bde91bf78ed9ec98427439bf037bf69e', 1893456229000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1457, '000005b1f4053ee7e34a683a0dd004b03ca9e72ebd935760b959b52f3e69aed7', 1893456228500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1456, '000005b0a09b456484b6d7fbffab7490dc34bffd80e96511d1fe0e1cc5bcead6', 1893456228000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1455, '000005af4ea3f2d290fefc59bf9ab9bedbd291badeab6e31d0dd6fe6e44a17a0', 1893456227500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1454, '000005aea26f0d0bba3fa551809646b238d3c211ea793c70ef92e898e630a4bb', 1893456227000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1453, '000005ad40d09928e08f374df6092017cf35c7ae59e243085c6790fe864d61ad', 1893456226500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1452, '000005ac49666963f805e64cc10776d58ccf03ea7bcd7730208d1c249ca3a364', 1893456226000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1451, '000005ab423b6a8483ac9d459e997a834ec04228b3b298fe1760f8da833aa0b9', 1893456225500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1450, '000005aa30e5859f81712d5eb4432132ec37136a4370ee8262f9063dc8e6e10a', 1893456225000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1509, '000005e5370394b7c6e79efd6b5895abaec0e57fc402fecacb74cb9b864693ac', 1893456254500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1508, '000005e42449eeeef8b0b9f115767d30238d9de54383d2507ae923ada9c096d3', 1893456254000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1507, '000005e35edfb8cc77ddb4bf675e1c0833d63a0faa27fce5b5713de3498b6c58', 1893456253500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1506, '000005e25c1dc2ea3ee3e89730541f2c4a4bc088ab939d04c920727c04b4eecd', 1893456253000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1505, '000005e15aac94d3229a7905d70d9b09619b9952e9a1a1258ce9bb412b0ec660', 1893456252500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1504, '000005e0fc7ec9a5cd94a900d714581912e6c793d67bbe28971f3180807ae0e4', 1893456252000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1503, '000005dfa80b7a705c7301079f57a6054174d9d8a3301741c43b55a9853030f9', 1893456251500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1502, '000005ded1b542500df4aaf26deb73f41749432af9f41d926d20b55bce2ba2b0', 1893456251000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1501, '000005dd6dd5a9705abd9ae3496f45a6596a2ca1e9ba5cad3ebb48c1cb16b935', 1893456250500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1500, '000005dcef325e954dbf8adf3d05730968064998d156fd1fe90626f1c669cb4a', 1893456250000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1499, '000005db0a330b2819e07f16a058d7f10e52546b00bf283c9cf84f543b4685c1', 1893456249500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1498, '000005da87cdce5c5e41dbb3cb9006a90b4f60cbd8e8f11948688f926d6da2af', 1893456249000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1497, '000005d976ee9f0dce845c53eb4d35b8b65124fcc9c06f580a7d076919efed9a', 1893456248500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1496, '000005d81bc99e09397507e3591e4282e705f0ff0c8576736cb5680de6de668c', 1893456248000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1495, '000005d76530b933b4da9c63673b2be99672110185cf4670958c124a8b665295', 1893456247500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1494, '000005d6d7eaed65c822ee5961f76756046ecc65ac1e3d4771cc9806af72f6f9', 1893456247000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1493, '000005d597b742deacc053bf6a77f481eb02740cee35916c4b759d497e727132', 1893456246500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1492, '000005d4354c9abd465e18f8977ce95a73c212912d5e073d9c72191e07f54fcf', 1893456246000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1491, '000005d3ebd084f7022d3580b3b2b515727cda9bef42c8f229cd7af3b0815141', 1893456245500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1490, '000005d2f26ca7195a160afd876af1df80e5a96be55e404214991b846c38e8ec', 1893456245000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1489, '000005d184688c328184633094119b27d269d15f8a3f1e85f4ae5d79a8d1c3d8', 1893456244500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1488, '000005d0592508767be15f8b34cb4a8c28bf024cf1cb39c7cca739ac5b362650', 1893456244000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1487, '000005cf4dd2069da96a92356541c9110d6f99a805fd26ea9b524a10fc253959', 1893456243500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1486, '000005ceb8b809bb4a6e7efbfece3c64fc8701ffb81395eef5652a3f842b4902', 1893456243000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1485, '000005cdcf2b8b9aef2b6f1f63b7151c8e0df95ecee0cee8ba8656d4671a3ee2', 1893456242500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1484, '000005cc793c2a066c9781b580e57db18eb296667a7ae950aba06ee152dac496', 1893456242000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1483, '000005cb7788ea8e3783428c4255a4c6639eadfe5b3e22594a028919f32f92e5', 1893456241500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1482, '000005ca5481bb97d0df4d3a0b6e2521c37450aa8b8cd08cec57b0126ff6f3d9', 1893456241000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1481, '000005c9048fe6de0ea1fa374823d068278b0d0f738ba405add258ad43067299', 1893456240500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1480, '000005c8842bcbe9b37a79838f0e5bd8798a3744408b96f947a9e6a727bedec6', 1893456240000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1539, '000006030417b12ac4056fa28a49716d88ff6757a579e740b91606c301d8784f', 1893456269500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1538, '0000060284d2de6a8f3618335de0b3fb8ac553c93e3ff4d6732454854aed8c4c', 1893456269000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1537, '00000601be1f6266bc853f67feddf4c7622c17eed85119509c5f3d105b1d0f79', 1893456268500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1536, '000006001ed0d20e0f4d3db46061e0e69b327740b656389c1b3e80fc151354d4', 1893456268000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1535, '000005ff9f5f4883cc60b5e875c00f7db6006226cc9d9bef4c1c0ba98b66717f', 1893456267500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1534, '000005fe7792f45b12026a8c0036e08b9ce75b5d6b28ad008fbd4f9585e7eee0', 1893456267000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1533, '000005fd602fa9d17c82dad8596adaca1984cff803f4866021c5d8027ac69ae7', 1893456266500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1532, '000005fcc1ab8f9db9e13ea757cc076078531cec42410fc9ebf0c62e582c5980', 1893456266000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1531, '000005fba6bb453f2bcb13fdc846f7f879ca22893b42878d35e1a0e1d4bb3c19', 1893456265500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1530, '000005fafa174d636cd8dbc82dc89ef0576a50485ee0bd4f1c51823d2f3dd586', 1893456265000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1529, '000005f936789a2084cd1245c715ab9fc35b7541d01f087eb600d8900baca318', 1893456264500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1528, '000005f826f14340d1b4de67ddde50c1abd6576a1dd359aa31c9cdc38b500f4a', 1893456264000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1527, '000005f714e0e405d5b6f9c77a17114cc4efcf6576480ea8174c0eb03105b32c', 1893456263500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1526, '000005f62e5e907e56e7cfdc32a4f914333829c5f65af23d797d44578540c423', 1893456263000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1525, '000005f54d6173febdd0eb37bd35c4257be8abb5860f81208bcf3d5781474c6d', 1893456262500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1524, '000005f4bc5924ec920a20104fb8d583dd1924dd306ea3ec83083f7da71b50e9', 1893456262000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1523, '000005f3bc0aee7e6adb5510e8fcd517c8f493263a71a06589d11674dafc6611', 1893456261500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1522, '000005f21dfcd2f97db4bbcde5c5676330af99016f3cecc3c7f4859bed07bd53', 1893456261000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1521, '000005f15a795faab2efc245541cd022ec310438ee5204a144922a29ceedd8af', 1893456260500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1520, '000005f0d1be15bc9490718b0b017ca54cbc22ef4efa41685eb1bed116495e5b', 1893456260000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1519, '000005efe7b6b936b8eb605e47de98c278eca73e5626589be9d9974decd0ea8f', 1893456259500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1518, '000005ee339e1bdb6838760d4e6146d5932378199c07f641be8a6f440eec3b4c', 1893456259000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1517, '000005ed3a721e4cd464117875f56535ad36edfef201ecb5c315e2fc126cf47f', 1893456258500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1516, '000005ecbc99f8fb4d8f0da1f59cc7cab6e02dbe7c0c3ebf46d56a7695344703', 1893456258000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1515, '000005ebdb60828476e41138c8de1eeb3334580edee95c911fa53f83991bea9d', 1893456257500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1514, '000005eaaac8fa9d3d55fa529730c5f285d82f06a4257b3b006411d1919d2c93', 1893456257000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1513, '000005e9b971df91a196a384f0f8ed8964fb4134cd8c322b05354c2fe34a2c31', 1893456256500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1512, '000005e8837a2a1223fa804a48c3625b503a6abfe602917389400d0f7d03dd39', 1893456256000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1511, '000005e79b39d36b4944e55e14b124ffc52703bca2e8a3e7730c14714b6fe3fb', 1893456255500, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1510, '000005e6e31124f7c033dcf95f019c6c6decafc7540e6dcdf241d25075775a75', 1893456255000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1550, '0000060e4c52bd74c3e1196b7a83c3080398eb18068423a5dc193b1dc674983b', 1893456275000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.blocks VALUES (1540, '00000604797d7055e051a6bf82c913a616cc21d05d8096d227b7b064be7a3081', 1893456270000, '{}', '2030-01-01 00:04:50+00');
INSERT INTO game.broadcasts VALUES ('0e8e6d7608b1ded0b8c5446bf368fd136c89ba6379494f5ef79d18419dd1d6b1', NULL, NULL, '{"packedTrx": "a8d8db70ca0382788c8900000000013015a4199b69a639000000572d3ccdcd01000000004f05693e00000000a8ed323256000000004f05693e00408c7a02ea30555e66530e000000000842414e414e4153355255535349414e20524f554c455454452062643837613664302d346630612d343136642d386137342d32356336356639343337376300", "signatures": ["SIG_K1_KhD4STQ2sQahZACgPb8wvqAxnSf7NuKrp4vMmkPXLNdy7G8tsTHNefemBRAXK1bggCru8hbPAPD2vcQ8ZozA9dPrjbuKVZ"]}', '2030-01-01 00:00:40+00', 'final', 940, 1001, true, NULL, NULL, '2030-01-01 00:00:00+00', '2030-01-01 00:00:15+00', 'burn');
INSERT INTO game.broadcasts VALUES ('fb2db03538caf8c4efed7bbaab373159a5204c15f0b55e55a61b61b24288e60e', NULL, NULL, '{"packedTrx": "a8d8db70ca0382788c89000000000180b3c2d8202769360000c80a6333af3e0100000020a979f53900000000a8ed32321000000020a979f539060000000001000000", "signatures": ["SIG_K1_K4hQaWBeqFE6W3EGWZPL4SQpsybyKjuYtBqyLgvK86dTCnFA7yPEGhSCJCS6asxT3EEDK6SqFjiHGMUvHLrkpXRmNFkn6T"]}', '2030-01-01 00:00:40+00', 'final', 940, 1001, true, NULL, NULL, '2030-01-01 00:00:00+00', '2030-01-01 00:00:15+00', 'burn');
INSERT INTO game.broadcasts VALUES ('947278f4d1a8d782affce5f8ba367d4969d437e36201eebad44129ef0ef1b8b4', NULL, 'bfd95210-5385-47d4-8ad5-6494c45117f1', '{"packedTrx": "a8d8db70ca0382788c8900000000013015a4199b69a639000000572d3ccdcd010000000000e0a79100000000a8ed32322a0000000000e0a79100408c7a02ea305500ba1dd2050000000842414e414e41530942524545442046454500", "signatures": ["SIG_K1_K1cLokCvfQ5FXcvqTU3v1WPkmGK2CZG4YWdH2CvUdkrPZpqX24MkVwRLehGUdz56AZs5KLjYx1A9SmXoFvxWxcKFY3vtHm"]}', '2030-01-01 00:00:40+00', 'final', 970, 1001, true, NULL, NULL, '2030-01-01 00:00:00+00', '2030-01-01 00:00:15+00', 'payment');
INSERT INTO game.broadcasts VALUES ('9cf33952a4cb50f0890b59a5e970136b04f39f8b27f238f3c2dc01694d4bbe2f', '7d7c3269-7600-4737-8488-584b6b68e234', NULL, '{"packedTrx": "bcd8db70ca0382788c8900000000013015a4199b69a639000000572d3ccdcd0190a3361b9b69a639000000000000326d5890a3361b9b69a63900000000003569e200bca065010000000842414e414e41533742616e616e6173207769746864726177616c2037643763333236392d373630302d343733372d383438382d35383462366236386532333400", "signatures": ["SIG_K1_K5kw2zS9VGUqXMcAf9QbsL5CuXRxjQtSzbNmQmtQho6ZrVDvuFCg3gxtd1QNZxfTUkDhf8Yu7agNLjDxp2MTPSKHZ8TxZD"]}', '2030-01-01 00:01:00+00', 'final', 970, 1001, true, NULL, NULL, '2030-01-01 00:00:00+00', '2030-01-01 00:00:15+00', NULL);
INSERT INTO game.broadcasts VALUES ('f1546a4f35d3feda6f7a47d5a6940cc381ed8a94e6a345b0971f2a362a70bcd5', NULL, '911d181a-ec93-4e1f-87d2-5e1a0f837aec', '{"packedTrx": "a8d8db70ca0382788c8900000000013015a4199b69a639000000572d3ccdcd0100000000003569aa00000000a8ed32322f00000000003569aa00408c7a02ea30550040b743ba0000000842414e414e41530e425559204252454544205041535300", "signatures": ["SIG_K1_KcrjRkAFLtewVUAUj9ae3sL8UsfdU6FUhb73HBUi1jopfxZQkisGUGWRyMxobDbbBsCJCBgpDPbVqnAeAcZ8yULGXs4fBW"]}', '2030-01-01 00:00:40+00', 'final', 970, 1001, true, NULL, NULL, '2030-01-01 00:00:00+00', '2030-01-01 00:00:15+00', 'payment');
INSERT INTO game.broadcasts VALUES ('feead3a0ed39e8c3b743db3406090b0c1063f3f722a414e17fff2fde139a6ca9', NULL, '63137a71-f708-4ba0-8272-3a21fc9a6ce1', '{"packedTrx": "a8d8db70ca0382788c8900000000013015a4199b69a639000000572d3ccdcd0100000000003569a200000000a8ed32322a00000000003569a200408c7a02ea30550008d6e8290000000842414e414e41530942524545442046454500", "signatures": ["SIG_K1_KjesZJLgtCRCQJ1pPMcgZ5PEA7gR3vCcWWdTg9Sf35van1rNxD66rnkpjNYosdtp49QgkwYVQ3ZNoY6wR7pDz5mvPz2sLA"]}', '2030-01-01 00:00:40+00', 'final', 970, 1001, true, NULL, NULL, '2030-01-01 00:00:00+00', '2030-01-01 00:00:15+00', 'payment');
INSERT INTO game.broadcasts VALUES ('20ff83dfcb32db0e20858b709f347e40a2f04f16e58aa6b446c9fd7b8b4e8783', NULL, NULL, '{"packedTrx": "a9d8db70cc031c2f3eea00000000013015a4199b69a639000000572d3ccdcd010000000000e0a79100000000a8ed3232560000000000e0a79100408c7a02ea30553473ff10000000000842414e414e4153355255535349414e20524f554c455454452030643431393266382d353231642d343936652d386666332d65373531393636333663313400", "signatures": ["SIG_K1_K6zTnuTFh847opbx6DSC3h1p1uxxubi72auDGQiKRrKUZLprbKqLqzG2JGYXbZz2WouvuWG79aWevCFdzZ82FL4pDWWtfc"]}', '2030-01-01 00:00:41+00', 'final', 942, 1003, true, NULL, NULL, '2030-01-01 00:00:16+00', '2030-01-01 00:00:31+00', 'burn');
INSERT INTO game.broadcasts VALUES ('6e75b16c8c37ec295b76ec19bd59236afc16ce25481ea641e2e77d418f01dbb3', NULL, '35cbc89e-46b4-41a8-85b3-8abc2db47ace', '{"packedTrx": "aad8db70ce03f54eabd600000000013015a4199b69a639000000572d3ccdcd010000000000e0a79100000000a8ed32322a0000000000e0a79100408c7a02ea305500ba1dd2050000000842414e414e41530942524545442046454500", "signatures": ["SIG_K1_KVTHUQcwYNRwuMLcRhtupPVuQfacpsPYHbcLBAg7bfyWKu5o1vAdDMdZEuWKEhH6uZ8y3h1QpFHdp6ygMBGxuTDW2fPV78"]}', '2030-01-01 00:00:42+00', 'final', 974, 1005, true, NULL, NULL, '2030-01-01 00:00:02+00', '2030-01-01 00:00:17+00', 'payment');
INSERT INTO game.broadcasts VALUES ('ea9b285813bd291ecd7c01fb276664a8c93ec4b2f4821fea74023260027d402f', NULL, NULL, '{"packedTrx": "abd8db70d0032269a24700000000013015a4199b69a639000000572d3ccdcd010000000000e0a79100000000a8ed3232560000000000e0a79100408c7a02ea3055856dbd0a000000000842414e414e4153355255535349414e20524f554c455454452033303338353031622d343861352d343434392d386132352d32356232383631313131323400", "signatures": ["SIG_K1_KhQCgG2pyfJyb39Qr8HSYSKjYZbm9U6gNJTL5TmMgvoMiUujcyRTcnpfiMme9X9Z1K67CqURTe8vZAQ7SHMNr85g7PSq9h"]}', '2030-01-01 00:00:43+00', 'final', 946, 1007, true, NULL, NULL, '2030-01-01 00:00:18+00', '2030-01-01 00:00:33+00', 'burn');
INSERT INTO game.broadcasts VALUES ('72639d076751b6febfd45f87c7d2be33cbd7782e06401d1eda9ca53d55f07d4d', NULL, 'cab8a4c1-82c5-4ca5-8ca2-9b2e467e7a11', '{"packedTrx": "acd8db70d2034315a6a900000000013015a4199b69a639000000572d3ccdcd010000000000e0a79100000000a8ed32322a0000000000e0a79100408c7a02ea305500ba1dd2050000000842414e414e41530942524545442046454500", "signatures": ["SIG_K1_K5jzMCLC7XdUNEn2R9A9w1zoQtUsZ7KmKZNbRHEA852Q47ntJgkF6ahe1VR4EHR6odPoPpWJNW5tD7LGFXkBRvf7sfA1JB"]}', '2030-01-01 00:00:44+00', 'final', 978, 1009, true, NULL, NULL, '2030-01-01 00:00:04+00', '2030-01-01 00:00:19+00', 'payment');
INSERT INTO game.broadcasts VALUES ('e89f1ca08391969abf5b487f027b5d728ff4903a94ea2a7d73cab0c757301eff', NULL, NULL, '{"packedTrx": "add8db70d4039c03981b00000000013015a4199b69a639000000572d3ccdcd010000000000e0a79100000000a8ed3232560000000000e0a79100408c7a02ea30550df9a30d000000000842414e414e4153355255535349414e20524f554c455454452038363361376465642d303439392d346461632d383435342d64346535363839613237353000", "signatures": ["SIG_K1_Khscpr9vazUZVmJcYZ5eSjkRfH3WG5gGTUSZ4t1taQ47TUvryFXiFfWD8RJu5ErZhDzeHLsh5eRmy46xbw6usQvQXrDcyN"]}', '2030-01-01 00:00:45+00', 'final', 950, 1011, true, NULL, NULL, '2030-01-01 00:00:20+00', '2030-01-01 00:00:35+00', 'burn');
INSERT INTO game.broadcasts VALUES ('c5ae4d6501435b8cbeaa06bf55a9eb3f91543e65ed12be55fb54f7ca4b65f61c', NULL, '2e037bd5-76df-48d6-8d85-2b981114f720', '{"packedTrx": "aed8db70d6030c086b4300000000013015a4199b69a639000000572d3ccdcd010000000000e0a79100000000a8ed32322a0000000000e0a79100408c7a02ea305500ba1dd2050000000842414e414e41530942524545442046454500", "signatures": ["SIG_K1_KdVyqFJPPvvakXxCvY4UDYchAGWTo3PHXeWNynN6bQALj8uvccEm4h2PPCVAGVWMnHZYWqtDHEFQpfMErdKQq6pVEXcqrf"]}', '2030-01-01 00:00:46+00', 'final', 982, 1013, true, NULL, NULL, '2030-01-01 00:00:06+00', '2030-01-01 00:00:21+00', 'payment');
INSERT INTO game.broadcasts VALUES ('17c8509463a45d3ad685079b71be0c103b20898d835e017401f26725a66a757d', NULL, NULL, '{"packedTrx": "afd8db70d8037b8e60a800000000013015a4199b69a639000000572d3ccdcd010000000000e0a79100000000a8ed3232560000000000e0a79100408c7a02ea30554cfac818000000000842414e414e4153355255535349414e20524f554c455454452032623238616666652d653332382d343661332d383038322d32366139643338376633353900", "signatures": ["SIG_K1_K8HQo14sY62kFCdEbsmvG3pfXnoutETBgpBiaTqkSUUBDUCUo3gGY38NRkPWTiD78mco8zkHJDJ33Ncsuc9yCx1G5mD4da"]}', '2030-01-01 00:00:47+00', 'final', 954, 1015, true, NULL, NULL, '2030-01-01 00:00:22+00', '2030-01-01 00:00:37+00', 'burn');
INSERT INTO game.broadcasts VALUES ('66da2d7550784bbd5236877d5a249f1987e33ead6ecec8b6db4a27cee0872e5a', NULL, '39934da5-3687-4bad-8102-018bcaf6cf88', '{"packedTrx": "b0d8db70da031816adc500000000013015a4199b69a639000000572d3ccdcd010000000000e0a79100000000a8ed32322a0000000000e0a79100408c7a02ea305500ba1dd2050000000842414e414e41530942524545442046454500", "signatures": ["SIG_K1_KXk6qJgXPUsuWVpdhKCeW6LC8kBdAAjLqUTU51pbkv8fbq9Dnye5TdGTMreAogRPwiczVQH7So5YBQae22wvC84nNHQPxU"]}', '2030-01-01 00:00:48+00', 'final', 986, 1017, true, NULL, NULL, '2030-01-01 00:00:08+00', '2030-01-01 00:00:23+00', 'payment');
INSERT INTO game.broadcasts VALUES ('df7cde9ec24c353f5e1ba45c140421f05d34eac04fed963dd46bbfdc2883b6f5', NULL, NULL, '{"packedTrx": "b1d8db70dc0337e959ea00000000013015a4199b69a639000000572d3ccdcd010000000000e0a79100000000a8ed3232560000000000e0a79100408c7a02ea3055df5bb319000000000842414e414e4153355255535349414e20524f554c455454452031623864336335612d393039362d343032302d383031392d64366666356430666334363700", "signatures": ["SIG_K1_KbSnbktAT8JfsbzGXdCyEK5Ktb8NgLqoXrFyj39gRcbGt1KcHSv3LAtA5GCV52Z7fB3kLGYY6jPhfVBz5721uKWdhjzMZC"]}', '2030-01-01 00:00:49+00', 'final', 958, 1019, true, NULL, NULL, '2030-01-01 00:00:24+00', '2030-01-01 00:00:39+00', 'burn');
INSERT INTO game.broadcasts VALUES ('c6d2b00cadc6138f91c71e848418c0af5b63e264e90c4fa3d46e1711843cc541', '5ddd0ef2-980d-44d3-8e8f-e3741a8b1173', NULL, '{"packedTrx": "ccd8db70ea035d916adf000000000180b3c2d8202769360000c80a6393a7930180f374129b69a639000000000000326d2780f374129b69a6398095340c9b69a639000000009869a639b8b50d0000000000003569aa00000000", "signatures": ["SIG_K1_JzSdzDg4LDtUCx6Cuy9bK8LGwT8kiY3PiX4tdyEUKZsXvwM6GZFxi89ct852NWKRd7U6EU6v72H2mCpjX1qSV9Wqqeq3Xu"]}', '2030-01-01 00:01:16+00', 'final', 1002, 1033, true, NULL, '1099511627787', '2030-01-01 00:00:16+00', '2030-01-01 00:00:31+00', NULL);
INSERT INTO game.broadcasts VALUES ('190e27caf7d4132f7d0e3b3652658d02cf9a826ff1f2d43374686c9400166715', 'a8c8b434-e03c-438d-84a7-f876f98f5377', NULL, '{"packedTrx": "d8d8db70020412f000a3000000000180b3c2d8202769360000c80a6393a7930180f374129b69a639000000000000326d2780f374129b69a6398095340c9b69a639000000009869a639cbb50d0000000000003569a200000000", "signatures": ["SIG_K1_KW7EYN4javx9D4SHtB5NDAn2Ryi63RXccuRPKpEsaAws66v68Gcm7duZF2QkhLuyAm5jB5YR3bWSoVyVHxjacdu2MQDHuv"]}', '2030-01-01 00:01:28+00', 'final', 1026, 1057, true, NULL, '1099511627789', '2030-01-01 00:00:28+00', '2030-01-01 00:00:43+00', NULL);
INSERT INTO game.broadcasts VALUES ('2a1d9075edce3ed94cc4eaefa210bcb4edc9c97f0adff1465f1040786502efee', '0ff8df52-d0d6-4bfd-897c-9cea9f6b8816', NULL, '{"packedTrx": "d8d8db70020412f000a3000000000180b3c2d8202769360000c80a6393a7930180f374129b69a639000000000000326d2780f374129b69a6398095340c9b69a639000000009869a639c6b50d000000000000e0a79100000000", "signatures": ["SIG_K1_Kk2HnBKzYqoJMXpZW1SZ81MiQmEVtysEq3oTS1BZ6UJFgexzhRs5fjQVVDDmnPNvxh4JqPhgV1oW4ocu45QZE3Ext4KVHv"]}', '2030-01-01 00:01:28+00', 'final', 1026, 1057, true, NULL, '1099511627788', '2030-01-01 00:00:28+00', '2030-01-01 00:00:43+00', NULL);
INSERT INTO game.broadcasts VALUES ('9fe4fe87d79877e22912e21ea4afec79edc86cfad1c7c2d602bb3c221287ae7e', NULL, NULL, '{"packedTrx": "eed8db70560465bfc747000000000180b3c2d8202769360000c80a6333af3e0100000049d54a6f3a00000000a8ed32321000000049d54a6f3a0e0000000001000000", "signatures": ["SIG_K1_K5UJwDqdQN3Vdak86nDkYyo3k1WiMcgHd94scXJYKze848YMyjXqaJcJMU6iJ3x9WuoZjvURTSvUhbEbtaVAtby1QmBNL7"]}', '2030-01-01 00:01:50+00', 'absent', 1210, NULL, false, NULL, NULL, '2030-01-01 00:01:30+00', '2030-01-01 00:01:45+00', 'burn');
INSERT INTO game.broadcasts VALUES ('0a6e6b04bb7c32500614ba17537b8595cc4bd1c8ea9c522155338cbbdb0c9e61', NULL, 'eadb1715-4bab-4468-8acc-ad9159e1f716', '{"packedTrx": "84d9db7082054b67846700000000013015a4199b69a639000000572d3ccdcd019014d64bdd3c9da400000000a8ed32322a9014d64bdd3c9da400408c7a02ea30550008d6e8290000000842414e414e41530942524545442046454500", "signatures": ["SIG_K1_K1rSd8pbvAGGMEBt6zjLN8K8baHHPjpwSKr1YFD4hEWivC1vxDAVqVqSTyNFaWMWpMEai1Tu1cNf96PUbWcACRR4yxHEsz"]}', '2030-01-01 00:04:20+00', 'final', 1410, 1441, true, NULL, NULL, '2030-01-01 00:03:40+00', '2030-01-01 00:03:55+00', 'payment');
INSERT INTO game.broadcasts VALUES ('21c7d7ab4a48a302b4f53bed57e699e1906400f81f08571de7e48db5866fb2e2', NULL, 'dcdf3f8f-de02-4e9a-8d39-e40c6eb46012', '{"packedTrx": "84d9db7082054b67846700000000013015a4199b69a639000000572d3ccdcd010000482a4dbdd4a500000000a8ed32322a0000482a4dbdd4a500408c7a02ea30550008d6e8290000000842414e414e41530942524545442046454500", "signatures": ["SIG_K1_KWXjHwwgRg7EgNHKZyAyvWqSnZcathadD6eh3XviDodhHzzaJfyHdcgv51mpZS4UAqRZYFWGDRQuoLeYyhspM9krs3ycmB"]}', '2030-01-01 00:04:20+00', 'final', 1410, 1441, true, NULL, NULL, '2030-01-01 00:03:40+00', '2030-01-01 00:03:55+00', 'payment');
INSERT INTO game.broadcasts VALUES ('5f3ef6c8fceffc40a26da9250f230f4886b67221c3ffde3ef7da9a25f47d7f2a', NULL, '185f505a-6d9c-4d7f-8f10-c6462ebeb88f', '{"packedTrx": "84d9db7082054b67846700000000013015a4199b69a639000000572d3ccdcd010000006cba3c9dac00000000a8ed32322f0000006cba3c9dac00408c7a02ea30550040b743ba0000000842414e414e41530e425559204252454544205041535300", "signatures": ["SIG_K1_JykQGd4c7GTurBqAXMvKfg84zV2LEt17YDHBccyFyZsBbBFbkmeXDH25eaCwoqaRVq82RpACe2BxjaAupF5GaKCzRu6wap"]}', '2030-01-01 00:04:20+00', 'final', 1410, 1441, true, NULL, NULL, '2030-01-01 00:03:40+00', '2030-01-01 00:03:55+00', 'payment');
INSERT INTO game.broadcasts VALUES ('96138803078d6f81f1e3ac2aa964e6b2dfd077af4359f2834679bc7d83a99849', NULL, '4a2e76d7-ad01-4022-8f49-097c479e527f', '{"packedTrx": "84d9db7082054b67846700000000013015a4199b69a639000000572d3ccdcd010000c853e13c9da400000000a8ed32322a0000c853e13c9da400408c7a02ea30550008d6e8290000000842414e414e41530942524545442046454500", "signatures": ["SIG_K1_K3yQMmREQCiSk6Pp8zcQpWvk5GP76mNEgCQdZdLgEHCcY3MHYL9wNDixFHtUTdeKhgePfTisrxihCkVYACnWEY6LcVzXyG"]}', '2030-01-01 00:04:20+00', 'final', 1410, 1441, true, NULL, NULL, '2030-01-01 00:03:40+00', '2030-01-01 00:03:55+00', 'payment');
INSERT INTO game.broadcasts VALUES ('ae8a580904731c7072bebc84649cd23ff2d9caaea4f20b5c4f2e26a93d5ca021', NULL, 'e6523126-131c-4ec3-8e5b-f2a1df3256d3', '{"packedTrx": "84d9db7082054b67846700000000013015a4199b69a639000000572d3ccdcd0190267378ea3c9da400000000a8ed32322a90267378ea3c9da400408c7a02ea30550008d6e8290000000842414e414e41530942524545442046454500", "signatures": ["SIG_K1_K6HSMDHxPHDNXxj5vv8Fsgk7V1LakAGAgVa8TpKZ5eWLQAJTJUNUjjYhU98wDd3yuNZBD89XjFryxtMWvyYfSZkB5r9a7m"]}', '2030-01-01 00:04:20+00', 'final', 1410, 1441, true, NULL, NULL, '2030-01-01 00:03:40+00', '2030-01-01 00:03:55+00', 'payment');
INSERT INTO game.broadcasts VALUES ('dd58a782270d29020029036ad8a060920d38bc6f9dc3f3e91f98e021bfcc9f07', NULL, '42a29784-b96f-499e-8abc-b248e93a2ec8', '{"packedTrx": "84d9db7082054b67846700000000013015a4199b69a639000000572d3ccdcd010000c898c63c9da400000000a8ed32322a0000c898c63c9da400408c7a02ea30550008d6e8290000000842414e414e41530942524545442046454500", "signatures": ["SIG_K1_K1pmEfpWYDpTbCXu53M2zoTLi9FbsB8YzWZWCUTZDWRZHh8rN3kYeYnsf7n9a9EWc8X7HNgZBTmjvcnR8Q51EHqxtuS4VU"]}', '2030-01-01 00:04:20+00', 'final', 1410, 1441, true, NULL, NULL, '2030-01-01 00:03:40+00', '2030-01-01 00:03:55+00', 'payment');
INSERT INTO game.broadcasts VALUES ('ca7b46bdaae02493a1b4214ac9303e68787b80ccf3a47ca3096b51c397a4c94d', NULL, 'a57c5ef9-e573-4921-8782-567f8bc7c30e', '{"packedTrx": "84d9db7082054b67846700000000013015a4199b69a639000000572d3ccdcd01000000495d57bba200000000a8ed32322a000000495d57bba200408c7a02ea30550008d6e8290000000842414e414e41530942524545442046454500", "signatures": ["SIG_K1_KVaX2BvTs4EVMd4F2nG6EbBFZnbNZJeDf6XjaoSc2bXbkkex6J43idXZjY2QE8DU2chqifsuNKVx8DSQSMMnbb55vwPSXo"]}', '2030-01-01 00:04:20+00', 'absent', 1509, NULL, false, NULL, NULL, '2030-01-01 00:03:40+00', '2030-01-01 00:03:55+00', 'payment');
INSERT INTO game.broadcasts VALUES ('6286e3a86c84f3697182ff7509077e213a98a08785d63e576026e0e146bbd2fa', NULL, 'ac2bac74-028b-491e-808b-52b06722975e', '{"packedTrx": "b6d9db70e605c033dcf900000000013015a4199b69a639000000572d3ccdcd010000006c3a6e6ea200000000a8ed32322a0000006c3a6e6ea200408c7a02ea30550008d6e8290000000842414e414e41530942524545442046454500", "signatures": ["SIG_K1_K1tZAHBkUtBkamvcdvqCr5oUFjhR9bunhSfahBfjhfiL7i1z2towjSpmYALnPHKH65V4aHULTXWnZKn2TbAdUrPaYMcnaT"]}', '2030-01-01 00:05:10+00', 'final', 1510, 1541, true, NULL, NULL, '2030-01-01 00:04:30+00', '2030-01-01 00:04:45+00', 'payment');
INSERT INTO game.broadcasts VALUES ('75d22be42338c2ac676a288dca341899866f70700df60f0ac4e03c0cb79b5712', NULL, NULL, '{"packedTrx": "cad9db700e06c3e1196b000000000180b3c2d8202769360000c80a6333af3e01000000204f85a73e00000000a8ed323210000000204f85a73e3d0000000001000000", "signatures": ["SIG_K1_K3ARU31DJMkMoiVKP8SfjnhHZ8iLQiGv4qhPcGgrJvChbunn1BtPkHiVRAaUWXWThr5gCCV1ify1LQKhePJC2fkKH92PRP"]}', '2030-01-01 00:05:30+00', 'live', 1520, NULL, false, NULL, NULL, NULL, '2030-01-01 00:04:54+00', 'burn');
INSERT INTO game.broadcasts VALUES ('aae08cea7bea41ccea8f98de7cfc35c02f0d5727b93d11bfc5f0dcae13210fe8', NULL, NULL, '{"packedTrx": "cad9db700e06c3e1196b000000000180b3c2d8202769360000c80a6333af3e010000004961bdd43d00000000a8ed3232100000004961bdd43d3e0000000001000000", "signatures": ["SIG_K1_KWeEmPyyCwKURd7dZ26XytBpF82Qwh9ZTJioCNJtGGDeQp6oLYKGgR6Nkk5v7A1Ushwc5qRwrppyuBRmosB3kuuto2D235"]}', '2030-01-01 00:05:30+00', 'live', 1520, NULL, false, 'billed CPU time (250 us) is greater than the maximum billable CPU time for the transaction (0 us)', NULL, '2030-01-01 00:04:50+00', '2030-01-01 00:05:30+00', 'burn');
INSERT INTO game.broadcasts VALUES ('2a8e4526c0c3c81b1d91981b8ba37879c3790701e0f4445e0ff7d679517dcc69', '5bcb8fd1-211d-4455-860f-82f4396ca713', NULL, '{"packedTrx": "98d9db7082054b67846700000000013015a4199b69a639000000572d3ccdcd0190a3361b9b69a639000000000000326d5890a3361b9b69a639000000495d57bbe200bca065010000000842414e414e41533742616e616e6173207769746864726177616c2035626362386664312d323131642d343435352d383630662d38326634333936636137313300", "signatures": ["SIG_K1_K8sLg9VS9LrxFjjRu6Fmj2qiXZ2FZxkKkPP2qgHDCsTXSm4wJ4DLMLPksHuj6UDEhL9Tz9HM7qjcrUDLsQUTfgXoV5cWhK"]}', '2030-01-01 00:04:40+00', 'live', 1550, 1441, true, NULL, NULL, '2030-01-01 00:03:40+00', '2030-01-01 00:03:55+00', NULL);
INSERT INTO game.broadcasts VALUES ('e7ecf714609b6b7b1646187c989bfd5ad4c68351e656b6072d13ff63ee27d469', '934fbf69-4525-4522-804b-e3c434c695bf', NULL, '{"packedTrx": "ded9db700e06c3e1196b000000000180b3c2d8202769360000c80a6393a7930180f374129b69a639000000000000326d2780f374129b69a6398095340c9b69a639000000009869a639cbb50d000000c853e13c9da400000000", "signatures": ["SIG_K1_KBYdg6HwdPzL1gyvSaLn8C7BxbKj8geiCeNuCs6e3hX1BXHuwygBvSfDyXQVafyUWJAvTKi5opeJgig6PybnGwpaSeqQUd"]}', '2030-01-01 00:05:50+00', 'live', 1550, 1581, true, NULL, '1099511627812', '2030-01-01 00:04:50+00', '2030-01-01 00:05:05+00', NULL);
INSERT INTO game.broadcasts VALUES ('58eac53317e1757dd45414dee310f488ec28dd7e8d8187f7acfbded228b80ec5', 'bc1c067b-7115-4012-8750-8abdce750dc5', NULL, '{"packedTrx": "ded9db700e06c3e1196b000000000180b3c2d8202769360000c80a6393a7930180f374129b69a639000000000000326d2780f374129b69a6398095340c9b69a639000000009869a639cbb50d000000c898c63c9da400000000", "signatures": ["SIG_K1_Jxfo1xpcRa9GbVax7p2WNmi6dyeK8EadRi7DtaQHYUhJtvE5VnCpPB7ATQfjwTJidgZ8gbGDLzEt2FyTUsvyTqodj2fpAD"]}', '2030-01-01 00:05:50+00', 'live', 1550, NULL, false, NULL, NULL, '2030-01-01 00:04:50+00', '2030-01-01 00:04:51+00', NULL);
INSERT INTO game.broadcasts VALUES ('d1ce07c4ccf75b0abf9749c5fa2e0246c484d0e5b621b1a9925396e466220eb5', '0ff3b9cc-2e99-4b22-89aa-23a3f0a592f5', NULL, '{"packedTrx": "ded9db700e06c3e1196b000000000180b3c2d8202769360000c80a6393a7930180f374129b69a639000000000000326d2780f374129b69a6398095340c9b69a639000000009869a639cbb50d009014d64bdd3c9da400000000", "signatures": ["SIG_K1_K3VS8pB1mqhSXFEHrNJFjUKJMf6aQWNe9ypjPJcUfJxVZd5MxHX7V3eF8VYyCgHaV7yrUvPUkhvfEr6QG23VVH9Coyrf3q"]}', '2030-01-01 00:05:50+00', 'live', 1550, NULL, false, 'The game’s account is out of CPU.', NULL, '2030-01-01 00:04:50+00', '2030-01-01 00:04:51+00', NULL);
INSERT INTO game.broadcasts VALUES ('50c0a29967aacb493217da5c78a884578136bae66175824215ea9003dcffa02d', NULL, NULL, '{"packedTrx": "cad9db700e06c3e1196b00000000013015a4199b69a639000000572d3ccdcd0100409e0a4f05693e00000000a8ed32325600409e0a4f05693e00408c7a02ea30550d4ea223000000000842414e414e4153355255535349414e20524f554c455454452039363933656537352d653061302d343836662d383737662d61333764633238393735303600", "signatures": ["SIG_K1_KinZgrwRxtdW3PKLGsdJPMFnLc58yNmX8xqQVzFKiFuFHUowVVrNR5uyvoqrMieN6rTrBrqVqsnfJtMsHh5XBjyuMYbZVe"]}', '2030-01-01 00:05:30+00', 'live', 1520, 1581, true, NULL, NULL, '2030-01-01 00:04:50+00', '2030-01-01 00:05:05+00', 'burn');
INSERT INTO game.broadcasts VALUES ('ef8d3db991c7adafddea7155626ec0c3456187c143991190906be78b1c45e07d', NULL, NULL, '{"packedTrx": "cad9db700e06c3e1196b000000000180b3c2d8202769360000c80a6333af3e01000000202968323e00000000a8ed323210000000202968323e400000000001000000", "signatures": ["SIG_K1_KiMGthaSWaoqGAh1Sjcpz9apvnBRasUo3hNEZmMZ4eVp6ReoWTuQq1vGevrM6ijhbHLTsZai6mnYS92TyqtbF7kJT7NrAF"]}', '2030-01-01 00:05:30+00', 'live', 1520, 1581, true, NULL, NULL, '2030-01-01 00:04:50+00', '2030-01-01 00:05:05+00', 'burn');
INSERT INTO game.broadcasts VALUES ('207686eb689441334ebc65e84675e9f6f6b7cabfe2f5fda1b9a05b699b801236', NULL, 'b7928662-d1f1-4429-866b-5595d4748b1e', '{"packedTrx": "cad9db700e06c3e1196b00000000013015a4199b69a639000000572d3ccdcd01000000804de74dad00000000a8ed32322f000000804de74dad00408c7a02ea30550040b743ba0000000842414e414e41530e425559204252454544205041535300", "signatures": ["SIG_K1_JyYQB7DCsmNtYs9raWLiU2FnP4Szo4taJpdx8cpQs8asQA8eA3eEVTh9fjnNZ4cAoBDkjKjqCWUVmrnrsrCPyvcdVsjjS3"]}', '2030-01-01 00:05:30+00', 'live', 1550, 1581, true, NULL, NULL, '2030-01-01 00:04:50+00', '2030-01-01 00:05:05+00', 'payment');
INSERT INTO game.broadcasts VALUES ('726b6a6a63f1f72f14c0b793cfea49d4b367188f6af32a6cd2333968808bd8a2', '14a31412-cdce-4835-8f25-7e413485759c', NULL, '{"packedTrx": "ded9db700e06c3e1196b00000000013015a4199b69a639000000572d3ccdcd0190a3361b9b69a639000000000000326d5890a3361b9b69a63900000000803c15e600bca065010000000842414e414e41533742616e616e6173207769746864726177616c2031346133313431322d636463652d343833352d386632352d37653431333438353735396300", "signatures": ["SIG_K1_KixqXbHJZpXMgtj2i7AB4DtwJDq6p2Qqj4wH1QYSuPbCVYw1wjNL3Bsdrr6ZxpR4oromUojoyikYX6YYzFsb9CkbBseWnx"]}', '2030-01-01 00:05:50+00', 'live', 1550, 1581, true, NULL, NULL, '2030-01-01 00:04:50+00', '2030-01-01 00:05:05+00', NULL);
INSERT INTO game.broadcasts VALUES ('dae2651dc20f0fee165f1aaf8445f1dd7c798dfad5ff01171d9dc70dac06802c', '2cdd0346-8d99-4d4e-8367-c50ad29fff1f', NULL, '{"packedTrx": "ded9db700e06c3e1196b00000000013015a4199b69a639000000572d3ccdcd0190a3361b9b69a639000000000000326d5890a3361b9b69a6390040c634fa58d5e500bca065010000000842414e414e41533742616e616e6173207769746864726177616c2032636464303334362d386439392d346434652d383336372d63353061643239666666316600", "signatures": ["SIG_K1_JxAbxpZge3mrGmx7h7YkWvtSjPWQnu4AKbNNUXe9oR31ikz2nkRR5yWqqGGpWeQ3ZoTtQzXzwMyoaFLgYU9NAtnubpgF78"]}', '2030-01-01 00:05:50+00', 'live', 1550, NULL, false, NULL, NULL, '2030-01-01 00:04:50+00', '2030-01-01 00:04:51+00', NULL);
INSERT INTO game.broadcasts VALUES ('e068a0a3bd4aee09e2009710c1088d2faf1ed4e1360f55f32af9f7f4f208214b', '65576ba4-02ec-47d4-829f-4f6852898d6f', NULL, '{"packedTrx": "ded9db700e06c3e1196b00000000013015a4199b69a639000000572d3ccdcd0190a3361b9b69a639000000000000326d5890a3361b9b69a63900000049d54a6fe200bca065010000000842414e414e41533742616e616e6173207769746864726177616c2036353537366261342d303265632d343764342d383239662d34663638353238393864366600", "signatures": ["SIG_K1_KXoZNR8e6Wo2q7YV3DuthRVV2hHUY6wH7dJqpPcjHF5MCxVn4HDG7s8KcFJQmMmqWUEfa5djU3VjXWxDFbKsftX43Vzn7h"]}', '2030-01-01 00:05:50+00', 'live', 1550, 1581, true, NULL, NULL, '2030-01-01 00:04:50+00', '2030-01-01 00:05:05+00', NULL);
INSERT INTO game.broadcasts VALUES ('8c40002481cabe310138d534d8770f95274f272e70e309a8419eb190cb0c5c15', '4fc70304-d398-44a1-8de4-578e4a4fd654', NULL, '{"packedTrx": "ded9db700e06c3e1196b00000000013015a4199b69a639000000572d3ccdcd0190a3361b9b69a639000000000000326d5890a3361b9b69a6390000004961bdd4e500bca065010000000842414e414e41533742616e616e6173207769746864726177616c2034666337303330342d643339382d343461312d386465342d35373865346134666436353400", "signatures": ["SIG_K1_K7BRVa1QhYpcm47uY7z3rxrdzRFUocSxDsmu4AibgVEEjVWZ1Hk1R9aszgzk2kfQHTbsrZye4Gi4XUZ2jLQXLDdsaEf1re"]}', '2030-01-01 00:05:50+00', 'live', 1550, NULL, false, 'The game’s treasury needs refilling.', NULL, '2030-01-01 00:04:50+00', '2030-01-01 00:04:51+00', NULL);
INSERT INTO game.broadcasts VALUES ('ec2dadcb527ad879f2c06ad434068308e591925c36c3ca37cfbe8515ed20d138', 'e49218dc-c860-4b44-80ab-6823c960dd76', NULL, '{"packedTrx": "ded9db700e06c3e1196b00000000013015a4199b69a639000000572d3ccdcd0190a3361b9b69a639000000000000326d5890a3361b9b69a639000000204f85a7e600bca065010000000842414e414e41533742616e616e6173207769746864726177616c2065343932313864632d633836302d346234342d383061622d36383233633936306464373600", "signatures": ["SIG_K1_KBsTiFjFyTsPki21RrbXBtdrRDgywLJmLmAB7Ld4CQq1xPNJeWJqwwXwdvYFgtQ2Q4Lw274M2LXqQe6P5knVN7o4K9raAz"]}', '2030-01-01 00:05:50+00', 'live', 1550, NULL, false, NULL, NULL, NULL, '2030-01-01 00:04:54+00', NULL);
INSERT INTO game.broadcasts VALUES ('597d2032ebe9740701351384ee0beede51a1d507236c7156b896244abec10780', 'f0359367-ff13-4ffa-86a9-5a19073ede49', NULL, '{"packedTrx": "ded9db700e06c3e1196b00000000013015a4199b69a639000000572d3ccdcd0190a3361b9b69a639000000000000326d5890a3361b9b69a6399014c4264dbdd4e500bca065010000000842414e414e41533742616e616e6173207769746864726177616c2066303335393336372d666631332d346666612d383661392d35613139303733656465343900", "signatures": ["SIG_K1_JydkuDZ2cwfLwKVK2fDoscGwtbR7XPEJBvK1tzYiF5nSDKWTLAUqkpDKKnBoCHmrkFwVJBdGFjcbFXpg55C2EDginq9JCH"]}', '2030-01-01 00:05:50+00', 'live', 1550, NULL, false, NULL, NULL, '2030-01-01 00:04:50+00', '2030-01-01 00:04:51+00', NULL);
INSERT INTO game.broadcasts VALUES ('c5688ca5067c91fe4c51178bf4fb7e826b3af6a77a1e7710d476e8d21d897862', NULL, '0922bfe4-09e7-4b89-8eac-beb86f2cfb50', '{"packedTrx": "cad9db700e06c3e1196b00000000013015a4199b69a639000000572d3ccdcd01000000804de74da500000000a8ed32322a000000804de74da500408c7a02ea30550008d6e8290000000842414e414e41530942524545442046454500", "signatures": ["SIG_K1_JxNeUsTJdGsDzexcEfoZJ2EcHjbhHyZ6w72J4NbcfbsUNJjjKA8M16aQz2zZdLzjeLZRM9QpbFm4Y2mcnevKTPGjbpgYRV"]}', '2030-01-01 00:05:30+00', 'live', 1550, 1581, true, NULL, NULL, '2030-01-01 00:04:50+00', '2030-01-01 00:05:05+00', 'payment');
INSERT INTO game.broadcasts VALUES ('887da38e2464b529b6f02c5064aa477b84cb385f60cc0cd6d129fe601cd4119d', NULL, 'e0015e23-438c-41c8-8688-4d0908377c6b', '{"packedTrx": "cad9db700e06c3e1196b00000000013015a4199b69a639000000572d3ccdcd010040c634fa58d5a500000000a8ed32322a0040c634fa58d5a500408c7a02ea30550008d6e8290000000842414e414e41530942524545442046454500", "signatures": ["SIG_K1_K8sXd6QY5jxwTqGQn8y2ULUJBv4tiddpuWPadaPtoSjPpunGpmuGZu4XtsaSpr1CeXbhPrkxewSKzB3m6Ea49rGGHAE2My"]}', '2030-01-01 00:05:30+00', 'live', 1550, NULL, false, NULL, NULL, '2030-01-01 00:04:50+00', '2030-01-01 00:04:51+00', 'payment');
INSERT INTO game.broadcasts VALUES ('23b7768e36cce7706b7ed8c1231020c198550509e464db8b09cb7dde1e79bc00', NULL, '43b9f728-8c1e-4be2-88e2-07bf498f183d', '{"packedTrx": "cad9db700e06c3e1196b00000000013015a4199b69a639000000572d3ccdcd0100000049d54a6fa200000000a8ed32322a00000049d54a6fa200408c7a02ea30550008d6e8290000000842414e414e41530942524545442046454500", "signatures": ["SIG_K1_KZpJNdX1gVc7ZnvqUwfF4rPQLtczDSoEMpYkqWXJJxhqFX8NtVPiS3w7RHFFQBfU4oiUoPmfewTqRX51bqvdFox6djHMXj"]}', '2030-01-01 00:05:30+00', 'live', 1550, 1581, true, NULL, NULL, '2030-01-01 00:04:50+00', '2030-01-01 00:05:05+00', 'payment');
INSERT INTO game.broadcasts VALUES ('1351dcc927dce0d53e364a1bd22a43adffd3165ca847117217f5b9cfaa1b76d3', NULL, '7066ab1b-a6d4-4002-8c94-97827b13c2ff', '{"packedTrx": "cad9db700e06c3e1196b00000000013015a4199b69a639000000572d3ccdcd01000000204f85a7a600000000a8ed32322a000000204f85a7a600408c7a02ea30550008d6e8290000000842414e414e41530942524545442046454500", "signatures": ["SIG_K1_KcFWqtdNPDMf3YuYoVn34HYL8oPjHTwr5GKtN6HdvpqtVeJDiUPWaQHZHiNHKH9PnMxFjD7dUWTtrXf615LQC14avY7gif"]}', '2030-01-01 00:05:30+00', 'live', 1550, NULL, false, NULL, NULL, NULL, '2030-01-01 00:04:54+00', 'payment');
INSERT INTO game.broadcasts VALUES ('cea555ccfd8f622afbce17dd627d6c1b4b73bf9f60bcc4eba82963e5df121e1f', NULL, '87d2e7e9-80c9-4a75-84b7-ecec15f2dec3', '{"packedTrx": "cad9db700e06c3e1196b00000000013015a4199b69a639000000572d3ccdcd010000004961bdd4a500000000a8ed32322a0000004961bdd4a500408c7a02ea30550008d6e8290000000842414e414e41530942524545442046454500", "signatures": ["SIG_K1_K92e5rpHKreMMg1ptj1HNeotKKoW57DMmibjEqAa4bLZkBenZHZhxmG9MMmJbfebA641aYwUkG2owPDxTX1TswKDMSdphL"]}', '2030-01-01 00:05:30+00', 'live', 1550, NULL, false, 'billed CPU time (250 us) is greater than the maximum billable CPU time for the transaction (0 us)', NULL, '2030-01-01 00:04:50+00', '2030-01-01 00:05:30+00', 'payment');
INSERT INTO game.broadcasts VALUES ('fc92cd9238b31690be40300228116f98c3f487e564ebe5b9c9ca44e4fba8fb50', NULL, '2fabbb35-5899-446f-865f-6d081507158e', '{"packedTrx": "cad9db700e06c3e1196b00000000013015a4199b69a639000000572d3ccdcd01a0b2894961bdd4a500000000a8ed32322aa0b2894961bdd4a500408c7a02ea30550008d6e8290000000842414e414e41530942524545442046454500", "signatures": ["SIG_K1_KAz6ssaWSzb9d6VfwMCSXg3tf1sk2MEGn4uUGmMBcDmLRzbMBERofdFUX2AV7T1x21bzbBm49ojMp97LcoQaRyBPHnKYDK"]}', '2030-01-01 00:05:30+00', 'live', 1550, NULL, false, 'billed CPU time (250 us) is greater than the maximum billable CPU time for the transaction (0 us)', NULL, '2030-01-01 00:04:50+00', '2030-01-01 00:05:30+00', 'payment');
INSERT INTO game.broadcasts VALUES ('51f0b23352f2d6791209f38aa16351be33d8fb46ef741dcbb5ab1ab04d613c31', NULL, NULL, '{"packedTrx": "cad9db700e06c3e1196b000000000180b3c2d8202769360000c80a6333af3e010040c634fa58d53d00000000a8ed3232100040c634fa58d53d3c0000000001000000", "signatures": ["SIG_K1_JwREH4ezGVkjdWs9geG9WDjGYPeZMyZmWU1oDFKDFTJm7732rmJ1RWUumuqRvhAAVcVxdY8hdJUEP2PX1nf8YXmhxX6CHX"]}', '2030-01-01 00:05:30+00', 'live', 1520, NULL, false, NULL, NULL, '2030-01-01 00:04:50+00', '2030-01-01 00:04:51+00', 'burn');
INSERT INTO game.chain_facts VALUES ('template bananasgames 898533', '{"name": "Baron Banana-Land", "rarity": "Common", "schema": "land", "burnable": true}', '2030-01-01 00:00:00+00');
INSERT INTO game.chain_facts VALUES ('template bananasgames 898507', '{"name": "Cosmic Banana", "rarity": "Mythic", "schema": "banana", "burnable": true}', '2030-01-01 00:00:00+00');
INSERT INTO game.chain_facts VALUES ('template bananasgames 898504', '{"name": "Captain Banana", "rarity": "Rare", "schema": "banana", "burnable": true}', '2030-01-01 00:00:00+00');
INSERT INTO game.chain_facts VALUES ('template bananasgames 898502', '{"name": "Buddy Banana", "rarity": "Common", "schema": "banana", "burnable": true}', '2030-01-01 00:00:00+00');
INSERT INTO game.chain_facts VALUES ('supply bananasgames 898502', 'null', '2030-01-01 00:00:00+00');
INSERT INTO game.chain_facts VALUES ('supply bananasgames 898488', 'null', '2030-01-01 00:04:50+00');
INSERT INTO game.chain_facts VALUES ('position', '{"head": {"id": "0000062c3455e6eb4989d9fd53d93084078b28dfc427a3ff54095861547fdee4", "time": 1893456290000, "number": 1580}, "final": {"id": "0000060e4c52bd74c3e1196b7a83c3080398eb18068423a5dc193b1dc674983b", "time": 1893456275000, "number": 1550}, "chainId": "babababababababababababababababababababababababababababababababa", "oldestBlock": 1}', '2030-01-01 00:04:50+00');
INSERT INTO game.chain_facts VALUES ('template bananasgames 898539', '{"name": "Another", "rarity": "Common", "schema": "banana", "burnable": true}', '2030-01-01 00:04:50+00');
INSERT INTO game.chain_facts VALUES ('template bananasgames 898488', '{"name": "Breed Pass", "schema": "banana", "burnable": true}', '2030-01-01 00:00:16+00');
INSERT INTO game.chain_facts VALUES ('oldest block', '1', '2030-01-01 00:04:50+00');
INSERT INTO game.chain_facts VALUES ('set-up bananasgames bananasmints bananastoken', 'true', '2030-01-01 00:04:50+00');
INSERT INTO game.chain_facts VALUES ('minter bananasmints@hot PUB_K1_8G6QffpK9N1Mr1YAfBqFCC9QTs7cf1nvvxWFRWew8hWB3eVGdv', '190099', '2030-01-01 00:04:50+00');
INSERT INTO game.chain_facts VALUES ('supply bananasgames 898507', 'null', '2030-01-01 00:04:50+00');
INSERT INTO game.chain_facts VALUES ('treasury cover', '{"owed": 40, "balance": 79999940, "covered": true, "owed_units": "4000000000", "balance_units": "7999994000000000"}', '2030-01-01 00:03:30+00');
INSERT INTO game.controls VALUES (true, false, false, false, NULL, '2026-12-31 14:23:45.441471+00');
INSERT INTO game.follower VALUES (true, '{"burn": "1893456000000", "block": 1410}', 1410, 1410, '2030-01-01 00:03:40+00');
INSERT INTO game.health VALUES (true, '2030-01-01 00:03:30+00', '2030-01-01 00:03:30+00', '[{"ok": true, "name": "follower", "since": null, "title": "Block follower", "problem": null, "is_advice": false}, {"ok": true, "name": "jobs", "since": null, "title": "Withdrawals and mints", "problem": null, "is_advice": false}, {"ok": true, "name": "old_blocks", "since": null, "title": "The hosts'' oldest block", "problem": null, "is_advice": false}, {"ok": true, "name": "orders", "since": null, "title": "Paid orders", "problem": null, "is_advice": false}, {"ok": true, "name": "pool", "since": null, "title": "Reward pool", "problem": null, "is_advice": true}, {"ok": true, "name": "releases", "since": null, "title": "Releases", "problem": null, "is_advice": false}, {"ok": true, "name": "resources", "since": null, "title": "CPU and RAM", "problem": null, "is_advice": false}, {"ok": true, "name": "steps", "since": null, "title": "The worker''s steps", "problem": null, "is_advice": false}, {"ok": true, "name": "transfers", "since": null, "title": "NFT transfers", "problem": null, "is_advice": false}, {"ok": true, "name": "treasury", "since": null, "title": "Treasury", "problem": null, "is_advice": false}, {"ok": true, "name": "unknown_payouts", "since": null, "title": "Unknown payouts", "problem": null, "is_advice": false}]', '{}');
INSERT INTO game.jobs VALUES ('7d7c3269-7600-4737-8488-584b6b68e234', 'withdrawal', 'wdone', 6000000000, NULL, NULL, 'done', 1, false, NULL, '2030-01-01 00:00:00+00', '2030-01-01 00:00:04+00', '2030-01-01 00:00:16+00', NULL, NULL);
INSERT INTO game.jobs VALUES ('14a31412-cdce-4835-8f25-7e413485759c', 'withdrawal', 'wsent', 6000000000, NULL, NULL, 'pending', 1, false, NULL, '2030-01-01 00:04:50+00', '2030-01-01 00:04:54+00', NULL, NULL, NULL);
INSERT INTO game.jobs VALUES ('2cdd0346-8d99-4d4e-8367-c50ad29fff1f', 'withdrawal', 'wreplylost', 6000000000, NULL, NULL, 'pending', 1, false, 'WAX is not answering. We keep trying.', '2030-01-01 00:04:50+00', '2030-01-01 00:04:54+00', NULL, NULL, NULL);
INSERT INTO game.jobs VALUES ('5ddd0ef2-980d-44d3-8e8f-e3741a8b1173', 'mint', 'pdone', 800000000000, '911d181a-ec93-4e1f-87d2-5e1a0f837aec', 898488, 'done', 1, false, NULL, '2030-01-01 00:00:16+00', '2030-01-01 00:00:20+00', '2030-01-01 00:00:32+00', '1099511627787', NULL);
INSERT INTO game.jobs VALUES ('65576ba4-02ec-47d4-829f-4f6852898d6f', 'withdrawal', 'wdropped', 6000000000, NULL, NULL, 'pending', 1, false, NULL, '2030-01-01 00:04:50+00', '2030-01-01 00:04:54+00', NULL, NULL, NULL);
INSERT INTO game.jobs VALUES ('0ff8df52-d0d6-4bfd-897c-9cea9f6b8816', 'mint', 'many', 25000000000, 'bfd95210-5385-47d4-8ad5-6494c45117f1', 898502, 'done', 1, false, NULL, '2030-01-01 00:00:28+00', '2030-01-01 00:00:32+00', '2030-01-01 00:00:44+00', '1099511627788', NULL);
INSERT INTO game.jobs VALUES ('a8c8b434-e03c-438d-84a7-f876f98f5377', 'mint', 'odone', 180000000000, '63137a71-f708-4ba0-8272-3a21fc9a6ce1', 898507, 'done', 1, false, NULL, '2030-01-01 00:00:28+00', '2030-01-01 00:00:32+00', '2030-01-01 00:00:44+00', '1099511627789', NULL);
INSERT INTO game.jobs VALUES ('5bcb8fd1-211d-4455-860f-82f4396ca713', 'withdrawal', 'wexpired', 6000000000, NULL, NULL, 'pending', 1, false, NULL, '2030-01-01 00:03:40+00', '2030-01-01 00:03:44+00', NULL, NULL, NULL);
INSERT INTO game.jobs VALUES ('35b27d02-326e-40a2-8429-6dcb4e27e1dc', 'withdrawal', 'wunsigned', 6000000000, NULL, NULL, 'pending', 0, false, 'WAX is not answering. We keep trying.', '2030-01-01 00:04:50+00', '2030-01-01 00:04:50+00', NULL, NULL, NULL);
INSERT INTO game.jobs VALUES ('b9a73a49-2e34-45f3-8078-c1f47005fe59', 'withdrawal', 'wrefunded', 6000000000, NULL, NULL, 'refunded', 0, true, 'The operator refunded it to your off-chain balance.', '2030-01-01 00:04:50+00', '2030-01-01 00:04:54+00', '2030-01-01 00:04:50+00', NULL, NULL);
INSERT INTO game.jobs VALUES ('dd77acc0-f064-456e-845c-961e955158b3', 'mint', 'pminting', 800000000000, '185f505a-6d9c-4d7f-8f10-c6462ebeb88f', 898488, 'pending', 0, false, NULL, '2030-01-01 00:04:50+00', '2030-01-01 00:04:50+00', NULL, NULL, NULL);
INSERT INTO game.jobs VALUES ('88c38f60-1cbf-4769-8bbf-4eef23c96b06', 'mint', 'omintunsignd', 180000000000, 'e6523126-131c-4ec3-8e5b-f2a1df3256d3', 898507, 'pending', 0, false, NULL, '2030-01-01 00:04:50+00', '2030-01-01 00:04:50+00', NULL, NULL, NULL);
INSERT INTO game.jobs VALUES ('934fbf69-4525-4522-804b-e3c434c695bf', 'mint', 'omintsent', 180000000000, '4a2e76d7-ad01-4022-8f49-097c479e527f', 898507, 'pending', 1, false, NULL, '2030-01-01 00:04:50+00', '2030-01-01 00:04:54+00', NULL, NULL, NULL);
INSERT INTO game.jobs VALUES ('bc1c067b-7115-4012-8750-8abdce750dc5', 'mint', 'omintlost', 180000000000, '42a29784-b96f-499e-8abc-b248e93a2ec8', 898507, 'pending', 1, false, 'WAX is not answering. We keep trying.', '2030-01-01 00:04:50+00', '2030-01-01 00:04:54+00', NULL, NULL, NULL);
INSERT INTO game.jobs VALUES ('4fc70304-d398-44a1-8de4-578e4a4fd654', 'withdrawal', 'wrefused', 6000000000, NULL, NULL, 'pending', 1, false, 'The game’s treasury needs refilling. We keep trying.', '2030-01-01 00:04:50+00', '2030-01-01 00:04:54+00', NULL, NULL, NULL);
INSERT INTO game.jobs VALUES ('0ff3b9cc-2e99-4b22-89aa-23a3f0a592f5', 'mint', 'omintrefused', 180000000000, 'eadb1715-4bab-4468-8acc-ad9159e1f716', 898507, 'pending', 1, false, 'The game’s account is out of CPU. We keep trying.', '2030-01-01 00:04:50+00', '2030-01-01 00:04:54+00', NULL, NULL, NULL);
INSERT INTO game.jobs VALUES ('487ece9b-160f-46fa-86d2-332ce387481c', 'mint', 'orefunded', 180000000000, 'dcdf3f8f-de02-4e9a-8d39-e40c6eb46012', 898507, 'refunded', 0, true, 'The operator refunded it to your off-chain balance.', '2030-01-01 00:04:50+00', '2030-01-01 00:04:54+00', '2030-01-01 00:04:50+00', NULL, NULL);
INSERT INTO game.jobs VALUES ('e49218dc-c860-4b44-80ab-6823c960dd76', 'withdrawal', 'wunsent', 6000000000, NULL, NULL, 'pending', 1, false, NULL, '2030-01-01 00:04:50+00', '2030-01-01 00:04:54+00', NULL, NULL, NULL);
INSERT INTO game.jobs VALUES ('f0359367-ff13-4ffa-86a9-5a19073ede49', 'withdrawal', 'wrefundasked', 6000000000, NULL, NULL, 'pending', 1, true, 'WAX is not answering. We keep trying.', '2030-01-01 00:04:50+00', '1970-01-01 00:00:00+00', NULL, NULL, NULL);
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (1, '@treasury', 'wdone', 10000000000, 'import', NULL, '2030-01-01 00:00:00+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (2, 'wdone', '@outbox', 6000000000, 'withdrawal', '7d7c3269-7600-4737-8488-584b6b68e234', '2030-01-01 00:00:00+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (3, '@outbox', '@treasury', 6000000000, 'payout', '7d7c3269-7600-4737-8488-584b6b68e234', '2030-01-01 00:00:00+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (4, '@treasury', 'wexpired', 10000000000, 'import', NULL, '2030-01-01 00:03:40+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (5, 'wexpired', '@outbox', 6000000000, 'withdrawal', '5bcb8fd1-211d-4455-860f-82f4396ca713', '2030-01-05 00:00:00+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (6, '@treasury', 'wunsigned', 10000000000, 'import', NULL, '2030-01-01 00:04:50+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (7, 'wunsigned', '@outbox', 6000000000, 'withdrawal', '35b27d02-326e-40a2-8429-6dcb4e27e1dc', '2030-01-05 00:00:00+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (8, '@treasury', 'wrefunded', 10000000000, 'import', NULL, '2030-01-01 00:04:50+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (9, 'wrefunded', '@outbox', 6000000000, 'withdrawal', 'b9a73a49-2e34-45f3-8078-c1f47005fe59', '2030-01-05 00:00:00+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (10, '@outbox', 'wrefunded', 6000000000, 'withdrawal_refund', 'b9a73a49-2e34-45f3-8078-c1f47005fe59', '2030-01-05 00:00:00+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (11, '@treasury', 'orefunded', 180000000000, 'order_refund', '487ece9b-160f-46fa-86d2-332ce387481c', '2030-01-05 00:00:00+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (12, '@treasury', 'wsent', 10000000000, 'import', NULL, '2030-01-01 00:04:50+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (13, 'wsent', '@outbox', 6000000000, 'withdrawal', '14a31412-cdce-4835-8f25-7e413485759c', '2030-01-05 00:00:00+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (14, '@treasury', 'wreplylost', 10000000000, 'import', NULL, '2030-01-01 00:04:50+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (15, 'wreplylost', '@outbox', 6000000000, 'withdrawal', '2cdd0346-8d99-4d4e-8367-c50ad29fff1f', '2030-01-05 00:00:00+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (16, '@treasury', 'wdropped', 10000000000, 'import', NULL, '2030-01-01 00:04:50+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (17, 'wdropped', '@outbox', 6000000000, 'withdrawal', '65576ba4-02ec-47d4-829f-4f6852898d6f', '2030-01-05 00:00:00+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (18, '@treasury', 'wrefused', 10000000000, 'import', NULL, '2030-01-01 00:04:50+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (19, 'wrefused', '@outbox', 6000000000, 'withdrawal', '4fc70304-d398-44a1-8de4-578e4a4fd654', '2030-01-05 00:00:00+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (20, '@treasury', 'wunsent', 10000000000, 'import', NULL, '2030-01-01 00:04:50+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (21, 'wunsent', '@outbox', 6000000000, 'withdrawal', 'e49218dc-c860-4b44-80ab-6823c960dd76', '2030-01-05 00:00:00+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (22, '@treasury', 'wrefundasked', 10000000000, 'import', NULL, '2030-01-01 00:04:50+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (23, 'wrefundasked', '@outbox', 6000000000, 'withdrawal', 'f0359367-ff13-4ffa-86a9-5a19073ede49', '2030-01-05 00:00:00+00');
INSERT INTO game.orders OVERRIDING SYSTEM VALUE VALUES ('911d181a-ec93-4e1f-87d2-5e1a0f837aec', 2, 'pdone', 'pass', 800000000000, NULL, '{898488}', '11f8ae3ac7fbe261eace2e43290bf3461270a8180b5383e4978d5d101a799b5d', 0, 970, '2030-01-01 00:00:00+00', '2030-01-01 00:00:00+00', '2030-01-01 00:15:00+00', 'decided', NULL, 'f1546a4f35d3feda6f7a47d5a6940cc381ed8a94e6a345b0971f2a362a70bcd5', 1001, '2030-01-01 00:00:00+00', NULL, NULL, NULL, false, 1, '[]', '0e1ca9a97ca3915c1a18488e379858cd57058dee1611b57fda73cbaf9ef90d98');
INSERT INTO game.orders OVERRIDING SYSTEM VALUE VALUES ('63137a71-f708-4ba0-8272-3a21fc9a6ce1', 1, 'odone', 'breed', 180000000000, '{"parentA": "1099511627779", "parentB": "1099511627780", "rarityA": "mythic", "rarityB": "mythic"}', '{898507}', '87700fb9875efb268000315c1080a56cb1e6679b11680018c680c05e49cd8487', 24, 970, '2030-01-01 00:00:00+00', '2030-01-01 00:00:00+00', '2030-01-01 00:15:00+00', 'decided', NULL, 'feead3a0ed39e8c3b743db3406090b0c1063f3f722a414e17fff2fde139a6ca9', 1001, '2030-01-01 00:00:00+00', '0000040117e40cbb617e706e05be5553f98289a204dc11fe0e2b31ab30f3b1af', 3934, 'mythic', true, 1, '[{"rolls": 10000, "rarity": "mythic", "template_id": 898507}]', '3606f0b7cd954564bce80d831f17fe28ba5cde2b160000ad88a3abbf80d13753');
INSERT INTO game.orders OVERRIDING SYSTEM VALUE VALUES ('bfd95210-5385-47d4-8ad5-6494c45117f1', 3, 'many', 'breed', 25000000000, '{"parentA": "1099511627784", "parentB": "1099511627785", "rarityA": "common", "rarityB": "common"}', '{898502}', 'abf0a91bdccb26e6c06de44bbad499936bc25847ffdd45706c1bbfcd340e0ed9', 24, 970, '2030-01-01 00:00:00+00', '2030-01-01 00:00:00+00', '2030-01-01 00:15:00+00', 'decided', NULL, '947278f4d1a8d782affce5f8ba367d4969d437e36201eebad44129ef0ef1b8b4', 1001, '2030-01-01 00:00:00+00', '0000040117e40cbb617e706e05be5553f98289a204dc11fe0e2b31ab30f3b1af', 3233, 'common', true, 1, '[{"rolls": 3500, "rarity": "common", "template_id": 898502}]', '477c3e3e8f7d138784d0d5a62895150787319bf6cb16d9b44c3cbd33b58a2598');
INSERT INTO game.orders OVERRIDING SYSTEM VALUE VALUES ('35cbc89e-46b4-41a8-85b3-8abc2db47ace', 4, 'many', 'breed', 25000000000, '{"parentA": "1099511627784", "parentB": "1099511627785", "rarityA": "common", "rarityB": "common"}', '{898502}', '3003618c02ebf09bc5ec1ef2c8d7a7a4c0d381444da1ec63f864790579e117a6', 24, 974, '2030-01-01 00:00:02+00', '2030-01-01 00:00:02+00', '2030-01-01 00:15:02+00', 'decided', NULL, '6e75b16c8c37ec295b76ec19bd59236afc16ce25481ea641e2e77d418f01dbb3', 1005, '2030-01-01 00:00:00+00', '00000405970a6c026cade50b6085831c1ae25ba090c8c1f5ff8610dc27b13fa7', 7940, NULL, true, 1, '[{"rolls": 3500, "rarity": "common", "template_id": 898502}]', '928b2add1f1aafe3f7a41abe782d75f88879185610eb850e238d7b1d1d18326c');
INSERT INTO game.orders OVERRIDING SYSTEM VALUE VALUES ('cab8a4c1-82c5-4ca5-8ca2-9b2e467e7a11', 5, 'many', 'breed', 25000000000, '{"parentA": "1099511627784", "parentB": "1099511627785", "rarityA": "common", "rarityB": "common"}', '{898502}', '7a50536afd48187b6d40ebc8f54c35b8458f61d4abea8d360e40731b7992f3c1', 24, 978, '2030-01-01 00:00:04+00', '2030-01-01 00:00:04+00', '2030-01-01 00:15:04+00', 'decided', NULL, '72639d076751b6febfd45f87c7d2be33cbd7782e06401d1eda9ca53d55f07d4d', 1009, '2030-01-01 00:00:00+00', '00000409a2d8eb4d5245e3bd748f1a1af341b232650a38fce09d3762426f9de5', 6256, NULL, true, 1, '[{"rolls": 3500, "rarity": "common", "template_id": 898502}]', 'f5d617b4ef4504d5b0f728cd9d237e284d1624bf4417c1e1ecdd2dcbe52e8510');
INSERT INTO game.orders OVERRIDING SYSTEM VALUE VALUES ('2e037bd5-76df-48d6-8d85-2b981114f720', 6, 'many', 'breed', 25000000000, '{"parentA": "1099511627784", "parentB": "1099511627785", "rarityA": "common", "rarityB": "common"}', '{898502}', 'ff91c401139fbbaa18985ad39e721426e5f55d7797f4ee73a82f9234255ce769', 24, 982, '2030-01-01 00:00:06+00', '2030-01-01 00:00:06+00', '2030-01-01 00:15:06+00', 'decided', NULL, 'c5ae4d6501435b8cbeaa06bf55a9eb3f91543e65ed12be55fb54f7ca4b65f61c', 1013, '2030-01-01 00:00:00+00', '0000040d1d09bb55ec9e7e6569c5347aab3495d675247531b6e694b2778e7f8f', 8958, NULL, true, 1, '[{"rolls": 3500, "rarity": "common", "template_id": 898502}]', 'd4e0cd1678741d873135d39f284db5059099922c5b70b8f34b7ba88e9c52f96c');
INSERT INTO game.orders OVERRIDING SYSTEM VALUE VALUES ('39934da5-3687-4bad-8102-018bcaf6cf88', 7, 'many', 'breed', 25000000000, '{"parentA": "1099511627784", "parentB": "1099511627785", "rarityA": "common", "rarityB": "common"}', '{898502}', '86634447afea845c3faf78d082ac01657aea5fd25302278ff11f5a85661cab70', 24, 986, '2030-01-01 00:00:08+00', '2030-01-01 00:00:08+00', '2030-01-01 00:15:08+00', 'decided', NULL, '66da2d7550784bbd5236877d5a249f1987e33ead6ecec8b6db4a27cee0872e5a', 1017, '2030-01-01 00:00:00+00', '000004115001799b8646b98155280ca5a4fa030cb505b83f09286773b982f693', 9309, NULL, true, 1, '[{"rolls": 3500, "rarity": "common", "template_id": 898502}]', '6bb96bb3dcf52d75ab35f6cf87b652e9efffdb1160e1423e938869bb36869a5d');
INSERT INTO game.orders OVERRIDING SYSTEM VALUE VALUES ('4a2e76d7-ad01-4022-8f49-097c479e527f', 9, 'omintsent', 'breed', 180000000000, '{"parentA": "1099511627794", "parentB": "1099511627795", "rarityA": "mythic", "rarityB": "mythic"}', '{898507}', '664880eb79f2307c7db2925916072e5da91ea5df7c242e27eda9fcd771785ba3', 24, 1410, '2030-01-01 00:03:40+00', '2030-01-01 00:03:40+00', '2030-01-01 00:18:40+00', 'decided', NULL, '96138803078d6f81f1e3ac2aa964e6b2dfd077af4359f2834679bc7d83a99849', 1441, '2030-01-05 00:00:00+00', '000005b9797b5c7bb1588d086426ab253ef74ab0ed34c773cb6cd5e4830de598', 3651, 'mythic', true, 1, '[{"rolls": 10000, "rarity": "mythic", "template_id": 898507}]', '4b362ca6289b98f662fa8f7c68ba95f243e7c7e1dc553983be974741b928a9d2');
INSERT INTO game.orders OVERRIDING SYSTEM VALUE VALUES ('42a29784-b96f-499e-8abc-b248e93a2ec8', 10, 'omintlost', 'breed', 180000000000, '{"parentA": "1099511627797", "parentB": "1099511627798", "rarityA": "mythic", "rarityB": "mythic"}', '{898507}', 'c9eb969e9942f0b97c39ef5b2f37adcb889b5b75b397421d9d6e907cbd9aaed8', 24, 1410, '2030-01-01 00:03:40+00', '2030-01-01 00:03:40+00', '2030-01-01 00:18:40+00', 'decided', NULL, 'dd58a782270d29020029036ad8a060920d38bc6f9dc3f3e91f98e021bfcc9f07', 1441, '2030-01-05 00:00:00+00', '000005b9797b5c7bb1588d086426ab253ef74ab0ed34c773cb6cd5e4830de598', 8192, 'mythic', true, 1, '[{"rolls": 10000, "rarity": "mythic", "template_id": 898507}]', '95df9695486b019658ff1f37120a15baa5c5a9e2c5fa8d7be9a6539d331d5ccc');
INSERT INTO game.orders OVERRIDING SYSTEM VALUE VALUES ('e6523126-131c-4ec3-8e5b-f2a1df3256d3', 12, 'omintunsignd', 'breed', 180000000000, '{"parentA": "1099511627803", "parentB": "1099511627804", "rarityA": "mythic", "rarityB": "mythic"}', '{898507}', '6876c02e602e62d13584041114dd4fc6da3683fc50342f9ac445c8dba28e26bb', 24, 1410, '2030-01-01 00:03:40+00', '2030-01-01 00:03:40+00', '2030-01-01 00:18:40+00', 'decided', NULL, 'ae8a580904731c7072bebc84649cd23ff2d9caaea4f20b5c4f2e26a93d5ca021', 1441, '2030-01-05 00:00:00+00', '000005b9797b5c7bb1588d086426ab253ef74ab0ed34c773cb6cd5e4830de598', 4334, 'mythic', true, 1, '[{"rolls": 10000, "rarity": "mythic", "template_id": 898507}]', '468948a5648fece73b5d179f754436ca274509b55dcbbcaf4244b5fb204e0f8d');
INSERT INTO game.orders OVERRIDING SYSTEM VALUE VALUES ('dcdf3f8f-de02-4e9a-8d39-e40c6eb46012', 13, 'orefunded', 'breed', 180000000000, '{"parentA": "1099511627806", "parentB": "1099511627807", "rarityA": "mythic", "rarityB": "mythic"}', '{898507}', '1cb409821420013185cea572146d999778fadbeb3c4c50fbbc8991c0a77f0a28', 24, 1410, '2030-01-01 00:03:40+00', '2030-01-01 00:03:40+00', '2030-01-01 00:18:40+00', 'decided', NULL, '21c7d7ab4a48a302b4f53bed57e699e1906400f81f08571de7e48db5866fb2e2', 1441, '2030-01-05 00:00:00+00', '000005b9797b5c7bb1588d086426ab253ef74ab0ed34c773cb6cd5e4830de598', 7124, 'mythic', true, 1, '[{"rolls": 10000, "rarity": "mythic", "template_id": 898507}]', '84c37ab24264bbf6169d6626c2b8325876b62f1d3d97c3c566aa3826528dc9c0');
INSERT INTO game.orders OVERRIDING SYSTEM VALUE VALUES ('a57c5ef9-e573-4921-8782-567f8bc7c30e', 8, 'oexpired', 'breed', 180000000000, '{"parentA": "1099511627791", "parentB": "1099511627792", "rarityA": "mythic", "rarityB": "mythic"}', '{898507}', 'c853a9f3c9399cb91aa5ba8133c8f86cbbc2d4af8c674e2825343d27aa168e2a', 24, 1410, '2030-01-01 00:03:40+00', '2030-01-01 00:03:40+00', '2030-01-01 00:18:40+00', 'open', 'The payment never became final, so nothing was paid. You can sign it again.', NULL, NULL, NULL, NULL, NULL, NULL, true, 1, '[{"rolls": 10000, "rarity": "mythic", "template_id": 898507}]', 'fb9508e64f65bd619fdc0a77183f70e7a686b0c944e9ec2228b0f204d7209582');
INSERT INTO game.orders OVERRIDING SYSTEM VALUE VALUES ('ac2bac74-028b-491e-808b-52b06722975e', 15, 'odrawing', 'breed', 180000000000, '{"parentA": "1099511627809", "parentB": "1099511627810", "rarityA": "mythic", "rarityB": "mythic"}', '{898507}', '6cb01e42b6cb03968ff2b3ba9bb974f3e3a398569825029755eb931e0e5e8bfd', 24, 1510, '2030-01-01 00:04:30+00', '2030-01-01 00:04:30+00', '2030-01-01 00:19:30+00', 'paid', NULL, '6286e3a86c84f3697182ff7509077e213a98a08785d63e576026e0e146bbd2fa', 1541, '2030-01-05 00:00:00+00', NULL, NULL, NULL, true, 1, '[{"rolls": 10000, "rarity": "mythic", "template_id": 898507}]', '75063c1c6097ba07131f24104156225cd94594c81091e91934ba9a8145a27e1c');
INSERT INTO game.orders OVERRIDING SYSTEM VALUE VALUES ('185f505a-6d9c-4d7f-8f10-c6462ebeb88f', 14, 'pminting', 'pass', 800000000000, NULL, '{898488}', 'c9df6e09f35097d5706349c4ec4ed56c935e1c937f920c75f364dc7c8e554bf1', 0, 1410, '2030-01-01 00:03:40+00', '2030-01-01 00:03:40+00', '2030-01-01 00:18:40+00', 'decided', NULL, '5f3ef6c8fceffc40a26da9250f230f4886b67221c3ffde3ef7da9a25f47d7f2a', 1441, '2030-01-05 00:00:00+00', NULL, NULL, NULL, false, 1, '[]', '8e0e685fe9b8d29ffc099a9cd8ef4573f41df12e893afb6ef478a5d5621e1ad1');
INSERT INTO game.orders OVERRIDING SYSTEM VALUE VALUES ('eadb1715-4bab-4468-8acc-ad9159e1f716', 11, 'omintrefused', 'breed', 180000000000, '{"parentA": "1099511627800", "parentB": "1099511627801", "rarityA": "mythic", "rarityB": "mythic"}', '{898507}', '01958fa5961f508fdef4d00fb4802bf3f24958b044c3ad0c64c4a976de5e8777', 24, 1410, '2030-01-01 00:03:40+00', '2030-01-01 00:03:40+00', '2030-01-01 00:18:40+00', 'decided', NULL, '0a6e6b04bb7c32500614ba17537b8595cc4bd1c8ea9c522155338cbbdb0c9e61', 1441, '2030-01-05 00:00:00+00', '000005b9797b5c7bb1588d086426ab253ef74ab0ed34c773cb6cd5e4830de598', 80, 'mythic', true, 1, '[{"rolls": 10000, "rarity": "mythic", "template_id": 898507}]', 'a3ab65b31b89389dca27215c5a864dbd637ec0b0e23d7dbc17971d25ea94f1d2');
INSERT INTO game.orders OVERRIDING SYSTEM VALUE VALUES ('b9eaec1c-e2c0-45ac-89f6-ec5394bf4ea8', 16, 'oopen', 'breed', 180000000000, '{"parentA": "1099511627814", "parentB": "1099511627815", "rarityA": "mythic", "rarityB": "mythic"}', '{898507}', '5fa619aeb319fab4d3e9643954f3a09db964124917d8909f4804894a851596d0', 24, 1550, '2030-01-01 00:04:50+00', '2030-01-01 00:04:50+00', '2030-01-01 00:19:50+00', 'open', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1, '[{"rolls": 10000, "rarity": "mythic", "template_id": 898507}]', '48c057bce0723c01cf2eb536cc6098e05196464a3061a02b7d5c7246e48b0e2c');
INSERT INTO game.orders OVERRIDING SYSTEM VALUE VALUES ('0922bfe4-09e7-4b89-8eac-beb86f2cfb50', 17, 'opaying', 'breed', 180000000000, '{"parentA": "1099511627817", "parentB": "1099511627818", "rarityA": "mythic", "rarityB": "mythic"}', '{898507}', 'e2382d51860e0b3d943aa1d150bf00ac4a4ff525989cd271faef6c6ad71f2f11', 24, 1550, '2030-01-01 00:04:50+00', '2030-01-01 00:04:50+00', '2030-01-01 00:19:50+00', 'paying', NULL, 'c5688ca5067c91fe4c51178bf4fb7e826b3af6a77a1e7710d476e8d21d897862', NULL, '2030-01-05 00:00:00+00', NULL, NULL, NULL, true, 1, '[{"rolls": 10000, "rarity": "mythic", "template_id": 898507}]', 'c6f2209fe268b910c249838b6a3e5c2d36bd0fd2c512a8e18b4d0d1bd8b37724');
INSERT INTO game.orders OVERRIDING SYSTEM VALUE VALUES ('e0015e23-438c-41c8-8688-4d0908377c6b', 18, 'oreplylost', 'breed', 180000000000, '{"parentA": "1099511627820", "parentB": "1099511627821", "rarityA": "mythic", "rarityB": "mythic"}', '{898507}', '86288b3626148a64404afd73b109ddca775c07fddc1d16b6ae0a2b2515d0a43d', 24, 1550, '2030-01-01 00:04:50+00', '2030-01-01 00:04:50+00', '2030-01-01 00:19:50+00', 'paying', NULL, '887da38e2464b529b6f02c5064aa477b84cb385f60cc0cd6d129fe601cd4119d', NULL, '2030-01-05 00:00:00+00', NULL, NULL, NULL, true, 1, '[{"rolls": 10000, "rarity": "mythic", "template_id": 898507}]', 'a5669a8461f951fdfe72276891e82dc92eeac327a1b2e03575066cdbac4a79ca');
INSERT INTO game.orders OVERRIDING SYSTEM VALUE VALUES ('43b9f728-8c1e-4be2-88e2-07bf498f183d', 19, 'odropped', 'breed', 180000000000, '{"parentA": "1099511627823", "parentB": "1099511627824", "rarityA": "mythic", "rarityB": "mythic"}', '{898507}', 'f11845bb2016ab843384ce757fe3cd39d04a5334e49e17829a129d24f1b7303f', 24, 1550, '2030-01-01 00:04:50+00', '2030-01-01 00:04:50+00', '2030-01-01 00:19:50+00', 'paying', NULL, '23b7768e36cce7706b7ed8c1231020c198550509e464db8b09cb7dde1e79bc00', NULL, '2030-01-05 00:00:00+00', NULL, NULL, NULL, true, 1, '[{"rolls": 10000, "rarity": "mythic", "template_id": 898507}]', 'e314c8aa90da142ea4bfbf7797016886f7c959586f4942d02ce81d103cefca8b');
INSERT INTO game.orders OVERRIDING SYSTEM VALUE VALUES ('7066ab1b-a6d4-4002-8c94-97827b13c2ff', 20, 'ounsent', 'breed', 180000000000, '{"parentA": "1099511627826", "parentB": "1099511627827", "rarityA": "mythic", "rarityB": "mythic"}', '{898507}', '0e6aba0efeceb7301065636f84eef42425a680538a5e85d4dfaa1a63d6a2b60b', 24, 1550, '2030-01-01 00:04:50+00', '2030-01-01 00:04:50+00', '2030-01-01 00:19:50+00', 'paying', NULL, '1351dcc927dce0d53e364a1bd22a43adffd3165ca847117217f5b9cfaa1b76d3', NULL, '2030-01-05 00:00:00+00', NULL, NULL, NULL, true, 1, '[{"rolls": 10000, "rarity": "mythic", "template_id": 898507}]', 'cf3c6123f68eff5394e333a8b401d8d4a6e26f0a433c73959f8d3ea7d0387b7f');
INSERT INTO game.orders OVERRIDING SYSTEM VALUE VALUES ('87d2e7e9-80c9-4a75-84b7-ecec15f2dec3', 21, 'orefused', 'breed', 180000000000, '{"parentA": "1099511627829", "parentB": "1099511627830", "rarityA": "mythic", "rarityB": "mythic"}', '{898507}', '46060d88e972c6299082ddb53f0f4b887185f9287f45f125f1b69553c94362fb', 24, 1550, '2030-01-01 00:04:50+00', '2030-01-01 00:04:50+00', '2030-01-01 00:19:50+00', 'open', 'Your account is out of CPU. Stake or power up WAX for CPU, then try again.', NULL, NULL, NULL, NULL, NULL, NULL, true, 1, '[{"rolls": 10000, "rarity": "mythic", "template_id": 898507}]', '7c7d38884f089a532039da22386c1440e5c1a7af0cbcafc267097f55f19a3cc8');
INSERT INTO game.orders OVERRIDING SYSTEM VALUE VALUES ('2fabbb35-5899-446f-865f-6d081507158e', 22, 'orefusedlate', 'breed', 180000000000, '{"parentA": "1099511627832", "parentB": "1099511627833", "rarityA": "mythic", "rarityB": "mythic"}', '{898507}', '13c5ca402ca6fe8d884748ce4a1bd08968b6eb5c6c41fe7bcc079fa48e39201f', 24, 1550, '2030-01-01 00:04:50+00', '2030-01-01 00:04:50+00', '2030-01-01 00:19:50+00', 'open', 'Your account is out of CPU. Stake or power up WAX for CPU, then try again.', NULL, NULL, NULL, NULL, NULL, NULL, true, 1, '[{"rolls": 10000, "rarity": "mythic", "template_id": 898507}]', 'e008ad0fe2cb61b70cc8dc99929a64e378ec46e7bd9ddcd948e2dde4b28ade57');
INSERT INTO game.orders OVERRIDING SYSTEM VALUE VALUES ('dbfe2851-58ff-4245-84f5-37c50c9a3d79', 23, 'popen', 'pass', 800000000000, NULL, '{898488}', '60005de96fff3d0faa2a75dba6d453df5925a05396934a35586a25fab9ca6d2c', 0, 1550, '2030-01-01 00:04:50+00', '2030-01-01 00:04:50+00', '2030-01-01 00:19:50+00', 'open', NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, 1, '[]', 'ec28ed8b18519b590b39f378cc7f2122877dfb463eac429972ff1b2b96bef3a6');
INSERT INTO game.orders OVERRIDING SYSTEM VALUE VALUES ('b7928662-d1f1-4429-866b-5595d4748b1e', 24, 'ppaying', 'pass', 800000000000, NULL, '{898488}', 'd3f8b55a3ac2025f60ddd32fba1a30e7726f6bf2ed22356f73cf111665e68f83', 0, 1550, '2030-01-01 00:04:50+00', '2030-01-01 00:04:50+00', '2030-01-01 00:19:50+00', 'paying', NULL, '207686eb689441334ebc65e84675e9f6f6b7cabfe2f5fda1b9a05b699b801236', NULL, '2030-01-05 00:00:00+00', NULL, NULL, NULL, false, 1, '[]', '128bd58362400e92902c4336f95631db8564901c983749793d7f48d7bb53418f');
INSERT INTO game.payout_checks VALUES ('withdrawal', '2030-01-01 00:00:00.5+00', '2030-01-01 00:04:50+00', '1970-01-01 00:00:00+00');
INSERT INTO game.payout_checks VALUES ('mint', '2030-01-01 00:00:28.5+00', '2030-01-01 00:04:50+00', '1970-01-01 00:00:00+00');
INSERT INTO game.pool VALUES (true, 1, 3, 400, 0, 2199999999996, 1893801600, 1893801600000000000000000000, 399999999999, 399999999999, 132922799578491587290380706028034457600000000000, -251729410518226693597062645685021300658012160000000000000000000000000000000);
INSERT INTO game.rate_limits VALUES ('calls:account:breplylost', 31557604, 6);
INSERT INTO game.rate_limits VALUES ('calls:account:wunsigned', 31557604, 5);
INSERT INTO game.rate_limits VALUES ('calls:account:bstaked', 31557604, 7);
INSERT INTO game.rate_limits VALUES ('calls:account:orefusedlate', 31557604, 6);
INSERT INTO game.rate_limits VALUES ('calls:account:btokens', 31557604, 4);
INSERT INTO game.rate_limits VALUES ('calls:account:oreplylost', 31557604, 6);
INSERT INTO game.rate_limits VALUES ('calls:account:btokensent', 31557604, 6);
INSERT INTO game.rate_limits VALUES ('calls:account:bunsent', 31557604, 6);
INSERT INTO game.rate_limits VALUES ('calls:account:ounsent', 31557604, 6);
INSERT INTO game.rate_limits VALUES ('calls:account:many', 31557604, 4);
INSERT INTO game.rate_limits VALUES ('calls:account:sdoubted', 31557603, 1);
INSERT INTO game.rate_limits VALUES ('calls:account:pdone', 31557604, 4);
INSERT INTO game.rate_limits VALUES ('calls:account:pminting', 31557604, 4);
INSERT INTO game.rate_limits VALUES ('calls:account:popen', 31557604, 5);
INSERT INTO game.rate_limits VALUES ('calls:account:odone', 31557604, 4);
INSERT INTO game.rate_limits VALUES ('calls:account:ppaying', 31557604, 6);
INSERT INTO game.rate_limits VALUES ('calls:account:odrawing', 31557604, 6);
INSERT INTO game.rate_limits VALUES ('calls:account:bburned', 31557604, 4);
INSERT INTO game.rate_limits VALUES ('calls:account:wdone', 31557604, 4);
INSERT INTO game.rate_limits VALUES ('calls:account:bdrawn', 31557604, 5);
INSERT INTO game.rate_limits VALUES ('calls:account:odropped', 31557604, 6);
INSERT INTO game.rate_limits VALUES ('calls:account:bdropped', 31557604, 4);
INSERT INTO game.rate_limits VALUES ('calls:account:wdropped', 31557604, 5);
INSERT INTO game.rate_limits VALUES ('calls:account:oexpired', 31557604, 4);
INSERT INTO game.rate_limits VALUES ('calls:account:brefused', 31557604, 6);
INSERT INTO game.rate_limits VALUES ('calls:account:wexpired', 31557604, 4);
INSERT INTO game.rate_limits VALUES ('calls:account:omintlost', 31557604, 4);
INSERT INTO game.rate_limits VALUES ('calls:account:wrefundasked', 31557604, 5);
INSERT INTO game.rate_limits VALUES ('calls:account:omintrefused', 31557604, 4);
INSERT INTO game.rate_limits VALUES ('calls:account:omintsent', 31557604, 4);
INSERT INTO game.rate_limits VALUES ('calls:account:wrefunded', 31557604, 5);
INSERT INTO game.rate_limits VALUES ('calls:account:omintunsignd', 31557604, 4);
INSERT INTO game.rate_limits VALUES ('calls:account:wrefused', 31557604, 5);
INSERT INTO game.rate_limits VALUES ('calls:account:oopen', 31557604, 5);
INSERT INTO game.rate_limits VALUES ('calls:account:wreplylost', 31557604, 5);
INSERT INTO game.rate_limits VALUES ('calls:account:opaying', 31557604, 6);
INSERT INTO game.rate_limits VALUES ('calls:account:orefunded', 31557604, 4);
INSERT INTO game.rate_limits VALUES ('calls:account:wsent', 31557604, 5);
INSERT INTO game.rate_limits VALUES ('calls:account:orefused', 31557604, 6);
INSERT INTO game.rate_limits VALUES ('calls:account:wunsent', 31557604, 5);
INSERT INTO game.rates VALUES (0, 1000000000000000000, 0);
INSERT INTO game.request_horizon VALUES (true, '-infinity');
INSERT INTO game.requests VALUES ('wdone', 'first', '7163def15b433e31b96b1bb1a566c5733d0233e3dd74a840be44e1de78e68292', '{"jobId":"7d7c3269-7600-4737-8488-584b6b68e234"}', '2030-01-01 00:00:00+00', '{"item_id":"7d7c3269-7600-4737-8488-584b6b68e234"}');
INSERT INTO game.requests VALUES ('bburned', 'first', '2496097c65b0add1e9c285f1352e6e0b5efb13533ff1f0fb87deabff61bbbdb2', '{"draw_id":"cb3bcf4b-8c0a-4527-8939-374287c19bf4","drawn":{"type":"nft","asset_id":"1099511627782","name":"Captain Banana","template_id":898504,"rarity":"rare"},"to_sign":{"account":"atomicassets","name":"burnasset","authorization":[{"actor":"bburned","permission":"active"}],"data":{"asset_owner":"bburned","asset_id":"1099511627782"}}}', '2030-01-01 00:00:00+00', NULL);
INSERT INTO game.requests VALUES ('btokens', 'first', '85cae23c5feaef0521de18da630247190b3b2f13e1b66776e30f30f0e9c78c80', '{"draw_id":"bd87a6d0-4f0a-416d-8a74-25c65f94377c","drawn":{"type":"token","amount":2.40346718,"amount_units":"240346718"},"to_sign":{"account":"bananastoken","name":"transfer","authorization":[{"actor":"btokens","permission":"active"}],"data":{"from":"btokens","to":"eosio.null","quantity":"2.40346718 BANANAS","memo":"RUSSIAN ROULETTE bd87a6d0-4f0a-416d-8a74-25c65f94377c"}}}', '2030-01-01 00:00:00+00', NULL);
INSERT INTO game.requests VALUES ('pdone', 'first', 'be2965794968b5d3f26c5e2e2e84a9218f63665e63eb968fe0be7a05f1d666dc', '{"id":"911d181a-ec93-4e1f-87d2-5e1a0f837aec","has_pass":false}', '2030-01-01 00:00:00+00', NULL);
INSERT INTO game.requests VALUES ('bdropped', 'first', 'cab4598126f17cccfcad41c7dadb393e0b39f757fafeddbf6cbbacc298ec6880', '{"draw_id":"690513ed-5af9-4e40-8f7e-4eb6f1abf8fb","drawn":{"type":"nft","asset_id":"1099511627790","name":"Captain Banana","template_id":898504,"rarity":"rare"},"to_sign":{"account":"atomicassets","name":"burnasset","authorization":[{"actor":"bdropped","permission":"active"}],"data":{"asset_owner":"bdropped","asset_id":"1099511627790"}}}', '2030-01-01 00:01:10+00', NULL);
INSERT INTO game.requests VALUES ('wexpired', 'first', 'c46d7f9022b4670cd08cc7d526546227e9fdd5d4f374ab57efe6b1b9f16a3226', '{"jobId":"5bcb8fd1-211d-4455-860f-82f4396ca713"}', '2030-01-01 00:03:40+00', '{"item_id":"5bcb8fd1-211d-4455-860f-82f4396ca713"}');
INSERT INTO game.requests VALUES ('pminting', 'first', 'be2965794968b5d3f26c5e2e2e84a9218f63665e63eb968fe0be7a05f1d666dc', '{"id":"185f505a-6d9c-4d7f-8f10-c6462ebeb88f","has_pass":false}', '2030-01-01 00:03:40+00', NULL);
INSERT INTO game.requests VALUES ('wunsigned', 'first', 'd86d7a84e7b5a9098768e994cd106679f85a237dbcd92a40294a513b413e5851', '{"jobId":"35b27d02-326e-40a2-8429-6dcb4e27e1dc"}', '2030-01-01 00:04:50+00', '{"item_id":"35b27d02-326e-40a2-8429-6dcb4e27e1dc"}');
INSERT INTO game.requests VALUES ('wrefunded', 'first', '98d03dbfa82a5fa7775361f50a32a594aa36b3d68c47e07debc358198db080c5', '{"jobId":"b9a73a49-2e34-45f3-8078-c1f47005fe59"}', '2030-01-01 00:04:50+00', '{"item_id":"b9a73a49-2e34-45f3-8078-c1f47005fe59"}');
INSERT INTO game.requests VALUES ('wsent', 'first', 'a3960ea6d764a6adbe493587ac6f7bd47214c6c4c6ecb3b4e3a937b402ccf6e6', '{"jobId":"14a31412-cdce-4835-8f25-7e413485759c"}', '2030-01-01 00:04:50+00', '{"item_id":"14a31412-cdce-4835-8f25-7e413485759c"}');
INSERT INTO game.requests VALUES ('wreplylost', 'first', '9e3a9a49018c7799c14989e054c037295bb09219269a6b1dc944103c2db3db46', '{"jobId":"2cdd0346-8d99-4d4e-8367-c50ad29fff1f"}', '2030-01-01 00:04:50+00', '{"item_id":"2cdd0346-8d99-4d4e-8367-c50ad29fff1f"}');
INSERT INTO game.requests VALUES ('wdropped', 'first', '3cce507533ba80c2d246f151b948f7ec9501928aacc0101b7d48b5a06e98d2a7', '{"jobId":"65576ba4-02ec-47d4-829f-4f6852898d6f"}', '2030-01-01 00:04:50+00', '{"item_id":"65576ba4-02ec-47d4-829f-4f6852898d6f"}');
INSERT INTO game.requests VALUES ('wrefused', 'first', 'b426e0321c7bfded16fe300b691d932b75148188295c3cfe6ad44199bff13e90', '{"jobId":"4fc70304-d398-44a1-8de4-578e4a4fd654"}', '2030-01-01 00:04:50+00', '{"item_id":"4fc70304-d398-44a1-8de4-578e4a4fd654"}');
INSERT INTO game.requests VALUES ('wunsent', 'first', '59501eec0fa1f0512c4774e3096c71d7394739cc6aae6a245e5275b73b9aff16', '{"jobId":"e49218dc-c860-4b44-80ab-6823c960dd76"}', '2030-01-01 00:04:50+00', '{"item_id":"e49218dc-c860-4b44-80ab-6823c960dd76"}');
INSERT INTO game.requests VALUES ('wrefundasked', 'first', '13527a75ac16bec17947f17e4a5dfd063f9b57ebe8e7ecbe82fbfcce70df258a', '{"jobId":"f0359367-ff13-4ffa-86a9-5a19073ede49"}', '2030-01-01 00:04:50+00', '{"item_id":"f0359367-ff13-4ffa-86a9-5a19073ede49"}');
INSERT INTO game.requests VALUES ('bdrawn', 'first', '2fbecc598464ff3579ba1ae38bd50eb603f0a5a5971b4c9d897c641c32cd9e98', '{"draw_id":"43d00c8c-8ae3-4245-8706-fc6e6ef2ea24","drawn":{"type":"nft","asset_id":"1099511627835","name":"Captain Banana","template_id":898504,"rarity":"rare"},"to_sign":{"account":"atomicassets","name":"burnasset","authorization":[{"actor":"bdrawn","permission":"active"}],"data":{"asset_owner":"bdrawn","asset_id":"1099511627835"}}}', '2030-01-01 00:04:50+00', NULL);
INSERT INTO game.requests VALUES ('breplylost', 'first', 'cbc957f77cc7d3390710774e621075146c90c550edd321048950d49d806bbdfe', '{"draw_id":"19b557ba-06a7-4f38-8c80-aa68481a770c","drawn":{"type":"nft","asset_id":"1099511627836","name":"Captain Banana","template_id":898504,"rarity":"rare"},"to_sign":{"account":"atomicassets","name":"burnasset","authorization":[{"actor":"breplylost","permission":"active"}],"data":{"asset_owner":"breplylost","asset_id":"1099511627836"}}}', '2030-01-01 00:04:50+00', NULL);
INSERT INTO game.requests VALUES ('bunsent', 'first', '6dcda49e3b028577a68d35f25b275a86659270059cad94ce0f01036d985008b4', '{"draw_id":"fe135a54-fec9-4489-8b80-bf26a51161f2","drawn":{"type":"nft","asset_id":"1099511627837","name":"Captain Banana","template_id":898504,"rarity":"rare"},"to_sign":{"account":"atomicassets","name":"burnasset","authorization":[{"actor":"bunsent","permission":"active"}],"data":{"asset_owner":"bunsent","asset_id":"1099511627837"}}}', '2030-01-01 00:04:50+00', NULL);
INSERT INTO game.requests VALUES ('brefused', 'first', '802db090d053619329a5e87e32f0905c149e86f748da5d3ebb73cc18c778d880', '{"draw_id":"62219b72-0f82-4de5-842f-f7e294918869","drawn":{"type":"nft","asset_id":"1099511627838","name":"Captain Banana","template_id":898504,"rarity":"rare"},"to_sign":{"account":"atomicassets","name":"burnasset","authorization":[{"actor":"brefused","permission":"active"}],"data":{"asset_owner":"brefused","asset_id":"1099511627838"}}}', '2030-01-01 00:04:50+00', NULL);
INSERT INTO game.requests VALUES ('btokensent', 'first', 'edfe64eb188d6991dac72af45302c844242e0281cdbe819d317c4bee08ecbae7', '{"draw_id":"9693ee75-e0a0-486f-877f-a37dc2897506","drawn":{"type":"token","amount":5.97839373,"amount_units":"597839373"},"to_sign":{"account":"bananastoken","name":"transfer","authorization":[{"actor":"btokensent","permission":"active"}],"data":{"from":"btokensent","to":"eosio.null","quantity":"5.97839373 BANANAS","memo":"RUSSIAN ROULETTE 9693ee75-e0a0-486f-877f-a37dc2897506"}}}', '2030-01-01 00:04:50+00', NULL);
INSERT INTO game.requests VALUES ('bstaked', 'first', 'd0c107c215fd6585f9b2c82e75b199d6d60568c94af6a1bc6dcb1e52ddc77787', '{"draw_id":"cb3a5236-5297-4528-88e1-8a72d6904939","drawn":{"type":"nft","asset_id":"1099511627840","name":"Captain Banana","template_id":898504,"rarity":"rare"},"to_sign":{"account":"atomicassets","name":"burnasset","authorization":[{"actor":"bstaked","permission":"active"}],"data":{"asset_owner":"bstaked","asset_id":"1099511627840"}}}', '2030-01-01 00:04:50+00', NULL);
INSERT INTO game.requests VALUES ('popen', 'first', 'be2965794968b5d3f26c5e2e2e84a9218f63665e63eb968fe0be7a05f1d666dc', '{"id":"dbfe2851-58ff-4245-84f5-37c50c9a3d79","has_pass":false}', '2030-01-01 00:04:50+00', NULL);
INSERT INTO game.requests VALUES ('ppaying', 'first', 'be2965794968b5d3f26c5e2e2e84a9218f63665e63eb968fe0be7a05f1d666dc', '{"id":"b7928662-d1f1-4429-866b-5595d4748b1e","has_pass":false}', '2030-01-01 00:04:50+00', NULL);
INSERT INTO game.roulette_draws VALUES ('bd87a6d0-4f0a-416d-8a74-25c65f94377c', 'btokens', '{"type": "token", "amount": 2.40346718, "amount_units": "240346718"}', '{"data": {"to": "eosio.null", "from": "btokens", "memo": "RUSSIAN ROULETTE bd87a6d0-4f0a-416d-8a74-25c65f94377c", "quantity": "2.40346718 BANANAS"}, "name": "transfer", "account": "bananastoken", "authorization": [{"actor": "btokens", "permission": "active"}]}', '2030-01-01 00:10:00+00', 'burned', '0e8e6d7608b1ded0b8c5446bf368fd136c89ba6379494f5ef79d18419dd1d6b1', NULL, 2);
INSERT INTO game.roulette_draws VALUES ('cb3bcf4b-8c0a-4527-8939-374287c19bf4', 'bburned', '{"name": "Captain Banana", "type": "nft", "rarity": "rare", "asset_id": "1099511627782", "template_id": 898504}', '{"data": {"asset_id": "1099511627782", "asset_owner": "bburned"}, "name": "burnasset", "account": "atomicassets", "authorization": [{"actor": "bburned", "permission": "active"}]}', '2030-01-01 00:10:00+00', 'burned', 'fb2db03538caf8c4efed7bbaab373159a5204c15f0b55e55a61b61b24288e60e', NULL, 1);
INSERT INTO game.roulette_draws VALUES ('0d4192f8-521d-496e-8ff3-e75196636c14', 'many', '{"type": "token", "amount": 2.85176628, "amount_units": "285176628"}', '{"data": {"to": "eosio.null", "from": "many", "memo": "RUSSIAN ROULETTE 0d4192f8-521d-496e-8ff3-e75196636c14", "quantity": "2.85176628 BANANAS"}, "name": "transfer", "account": "bananastoken", "authorization": [{"actor": "many", "permission": "active"}]}', '2030-01-01 00:10:01+00', 'burned', '20ff83dfcb32db0e20858b709f347e40a2f04f16e58aa6b446c9fd7b8b4e8783', NULL, 3);
INSERT INTO game.roulette_draws VALUES ('3038501b-48a5-4449-8a25-25b286111124', 'many', '{"type": "token", "amount": 1.80186501, "amount_units": "180186501"}', '{"data": {"to": "eosio.null", "from": "many", "memo": "RUSSIAN ROULETTE 3038501b-48a5-4449-8a25-25b286111124", "quantity": "1.80186501 BANANAS"}, "name": "transfer", "account": "bananastoken", "authorization": [{"actor": "many", "permission": "active"}]}', '2030-01-01 00:10:03+00', 'burned', 'ea9b285813bd291ecd7c01fb276664a8c93ec4b2f4821fea74023260027d402f', NULL, 4);
INSERT INTO game.roulette_draws VALUES ('863a7ded-0499-4dac-8454-d4e5689a2750', 'many', '{"type": "token", "amount": 2.28849933, "amount_units": "228849933"}', '{"data": {"to": "eosio.null", "from": "many", "memo": "RUSSIAN ROULETTE 863a7ded-0499-4dac-8454-d4e5689a2750", "quantity": "2.28849933 BANANAS"}, "name": "transfer", "account": "bananastoken", "authorization": [{"actor": "many", "permission": "active"}]}', '2030-01-01 00:10:05+00', 'burned', 'e89f1ca08391969abf5b487f027b5d728ff4903a94ea2a7d73cab0c757301eff', NULL, 5);
INSERT INTO game.roulette_draws VALUES ('2b28affe-e328-46a3-8082-26a9d387f359', 'many', '{"type": "token", "amount": 4.1582446, "amount_units": "415824460"}', '{"data": {"to": "eosio.null", "from": "many", "memo": "RUSSIAN ROULETTE 2b28affe-e328-46a3-8082-26a9d387f359", "quantity": "4.15824460 BANANAS"}, "name": "transfer", "account": "bananastoken", "authorization": [{"actor": "many", "permission": "active"}]}', '2030-01-01 00:10:07+00', 'burned', '17c8509463a45d3ad685079b71be0c103b20898d835e017401f26725a66a757d', NULL, 6);
INSERT INTO game.roulette_draws VALUES ('1b8d3c5a-9096-4020-8019-d6ff5d0fc467', 'many', '{"type": "token", "amount": 4.31184863, "amount_units": "431184863"}', '{"data": {"to": "eosio.null", "from": "many", "memo": "RUSSIAN ROULETTE 1b8d3c5a-9096-4020-8019-d6ff5d0fc467", "quantity": "4.31184863 BANANAS"}, "name": "transfer", "account": "bananastoken", "authorization": [{"actor": "many", "permission": "active"}]}', '2030-01-01 00:10:09+00', 'burned', 'df7cde9ec24c353f5e1ba45c140421f05d34eac04fed963dd46bbfdc2883b6f5', NULL, 7);
INSERT INTO game.roulette_draws VALUES ('690513ed-5af9-4e40-8f7e-4eb6f1abf8fb', 'bdropped', '{"name": "Captain Banana", "type": "nft", "rarity": "rare", "asset_id": "1099511627790", "template_id": 898504}', '{"data": {"asset_id": "1099511627790", "asset_owner": "bdropped"}, "name": "burnasset", "account": "atomicassets", "authorization": [{"actor": "bdropped", "permission": "active"}]}', '2030-01-01 00:11:10+00', 'refused', '9fe4fe87d79877e22912e21ea4afec79edc86cfad1c7c2d602bb3c221287ae7e', '{"code": "burn_dropped", "message": "The burn never reached a final block, so nothing was burned."}', 8);
INSERT INTO game.roulette_draws VALUES ('43d00c8c-8ae3-4245-8706-fc6e6ef2ea24', 'bdrawn', '{"name": "Captain Banana", "type": "nft", "rarity": "rare", "asset_id": "1099511627835", "template_id": 898504}', '{"data": {"asset_id": "1099511627835", "asset_owner": "bdrawn"}, "name": "burnasset", "account": "atomicassets", "authorization": [{"actor": "bdrawn", "permission": "active"}]}', '2030-01-01 00:14:50+00', 'drawn', NULL, NULL, 9);
INSERT INTO game.roulette_draws VALUES ('19b557ba-06a7-4f38-8c80-aa68481a770c', 'breplylost', '{"name": "Captain Banana", "type": "nft", "rarity": "rare", "asset_id": "1099511627836", "template_id": 898504}', '{"data": {"asset_id": "1099511627836", "asset_owner": "breplylost"}, "name": "burnasset", "account": "atomicassets", "authorization": [{"actor": "breplylost", "permission": "active"}]}', '2030-01-01 00:14:50+00', 'sent', '51f0b23352f2d6791209f38aa16351be33d8fb46ef741dcbb5ab1ab04d613c31', NULL, 10);
INSERT INTO game.roulette_draws VALUES ('fe135a54-fec9-4489-8b80-bf26a51161f2', 'bunsent', '{"name": "Captain Banana", "type": "nft", "rarity": "rare", "asset_id": "1099511627837", "template_id": 898504}', '{"data": {"asset_id": "1099511627837", "asset_owner": "bunsent"}, "name": "burnasset", "account": "atomicassets", "authorization": [{"actor": "bunsent", "permission": "active"}]}', '2030-01-01 00:14:50+00', 'sent', '75d22be42338c2ac676a288dca341899866f70700df60f0ac4e03c0cb79b5712', NULL, 11);
INSERT INTO game.roulette_draws VALUES ('62219b72-0f82-4de5-842f-f7e294918869', 'brefused', '{"name": "Captain Banana", "type": "nft", "rarity": "rare", "asset_id": "1099511627838", "template_id": 898504}', '{"data": {"asset_id": "1099511627838", "asset_owner": "brefused"}, "name": "burnasset", "account": "atomicassets", "authorization": [{"actor": "brefused", "permission": "active"}]}', '2030-01-01 00:14:50+00', 'refused', 'aae08cea7bea41ccea8f98de7cfc35c02f0d5727b93d11bfc5f0dcae13210fe8', '{"code": "out_of_cpu", "message": "Your account is out of CPU. Stake or power up WAX for CPU, then try again."}', 12);
INSERT INTO game.roulette_draws VALUES ('9693ee75-e0a0-486f-877f-a37dc2897506', 'btokensent', '{"type": "token", "amount": 5.97839373, "amount_units": "597839373"}', '{"data": {"to": "eosio.null", "from": "btokensent", "memo": "RUSSIAN ROULETTE 9693ee75-e0a0-486f-877f-a37dc2897506", "quantity": "5.97839373 BANANAS"}, "name": "transfer", "account": "bananastoken", "authorization": [{"actor": "btokensent", "permission": "active"}]}', '2030-01-01 00:14:50+00', 'sent', '50c0a29967aacb493217da5c78a884578136bae66175824215ea9003dcffa02d', NULL, 13);
INSERT INTO game.roulette_draws VALUES ('cb3a5236-5297-4528-88e1-8a72d6904939', 'bstaked', '{"name": "Captain Banana", "type": "nft", "rarity": "rare", "asset_id": "1099511627840", "template_id": 898504}', '{"data": {"asset_id": "1099511627840", "asset_owner": "bstaked"}, "name": "burnasset", "account": "atomicassets", "authorization": [{"actor": "bstaked", "permission": "active"}]}', '2030-01-01 00:14:50+00', 'sent', 'ef8d3db991c7adafddea7155626ec0c3456187c143991190906be78b1c45e07d', NULL, 14);
INSERT INTO game.rules VALUES (1, '{"odds": {"epic": {"children": {"epic": 65, "rare": 25, "common": 2, "uncommon": 8}, "mint_chance": 65}, "rare": {"children": {"rare": 70, "common": 5, "uncommon": 25}, "mint_chance": 55}, "common": {"children": {"common": 100}, "mint_chance": 35}, "mythic": {"children": {"epic": 10, "rare": 4, "mythic": 55, "uncommon": 1, "legendary": 30}, "mint_chance": 85}, "uncommon": {"children": {"common": 20, "uncommon": 80}, "mint_chance": 45}, "legendary": {"children": {"epic": 25, "rare": 10, "common": 1, "uncommon": 4, "legendary": 60}, "mint_chance": 75}, "two_mythics": {"children": {"mythic": 100}, "mint_chance": 100}}, "templates": {"land": {"epic": 898536, "rare": 898535, "common": 898533, "mythic": 898538, "uncommon": 898534, "legendary": 898537}, "pass": 898488, "children": {"epic": 898508, "rare": 898504, "common": 898502, "mythic": 898507, "uncommon": 898503, "legendary": 898506}}, "breed_fees": {"epic": 800, "rare": 500, "common": 250, "mythic": 1800, "uncommon": 350, "legendary": 1200}, "pass_price": 8000, "cooldown_hours": 0}', '2030-01-01 00:00:00+00');
INSERT INTO game.rules VALUES (2, '{"odds": {"epic": {"children": {"epic": 65, "rare": 25, "common": 2, "uncommon": 8}, "mint_chance": 65}, "rare": {"children": {"rare": 70, "common": 5, "uncommon": 25}, "mint_chance": 55}, "common": {"children": {"common": 100}, "mint_chance": 35}, "mythic": {"children": {"epic": 10, "rare": 4, "mythic": 55, "uncommon": 1, "legendary": 30}, "mint_chance": 85}, "uncommon": {"children": {"common": 20, "uncommon": 80}, "mint_chance": 45}, "legendary": {"children": {"epic": 25, "rare": 10, "common": 1, "uncommon": 4, "legendary": 60}, "mint_chance": 75}, "two_mythics": {"children": {"mythic": 100}, "mint_chance": 100}}, "templates": {"land": {"epic": 898536, "rare": 898535, "common": 898533, "mythic": 898538, "uncommon": 898534, "legendary": 898537}, "pass": 898488, "children": {"epic": 898508, "rare": 898504, "common": 898539, "mythic": 898507, "uncommon": 898503, "legendary": 898506}}, "breed_fees": {"epic": 800, "rare": 500, "common": 250, "mythic": 1800, "uncommon": 350, "legendary": 1200}, "pass_price": 9000, "cooldown_hours": 0}', '2030-01-01 00:04:50+00');
INSERT INTO game.stake_groups VALUES ('sheld', 'land', 'common', 1893456000, 0, 1, 1, 0, 599999999999);
INSERT INTO game.stake_groups VALUES ('ssold', 'land', 'common', 1893456000, 0, 1, 2, 0, 599999999999);
INSERT INTO game.stake_groups VALUES ('sdoubted', 'land', 'common', 1893456000, 0, 1, 3, 0, 599999999999);
INSERT INTO game.stake_groups VALUES ('bstaked', 'parent', 'rare', 1893801600, 1896393600, 1, 4, 0, -251729410518226693597062645685021300658012160000000000000000000000000000000);
INSERT INTO game.stakes OVERRIDING SYSTEM VALUE VALUES (1, '1099511627776', 'sheld', 898533, 'land', 'common', 1893456000, 1000, 0, 1893456000, 0, 0, 599999999999, NULL, NULL, NULL, false, 1893456000, 0, 0, 1896048000, '1743087');
INSERT INTO game.stakes OVERRIDING SYSTEM VALUE VALUES (2, '1099511627777', 'ssold', 898533, 'land', 'common', 1893456000, 1000, 0, 1893456000, 0, 0, 599999999999, NULL, NULL, NULL, false, 1893456000, 0, 0, 1896048000, '1743091');
INSERT INTO game.stakes OVERRIDING SYSTEM VALUE VALUES (3, '1099511627778', 'sdoubted', 898533, 'land', 'common', 1893456000, 1000, 0, 1893456000, 0, 0, 599999999999, NULL, NULL, 1448, true, 1893456000, 0, 0, 1896048000, '1743094');
INSERT INTO game.stakes OVERRIDING SYSTEM VALUE VALUES (4, '1099511627840', 'bstaked', 898504, 'parent', 'rare', 1893801600, 1580, 0, 1893801600, 0, 0, 399999999999, NULL, NULL, 1581, false, 1893801600, 132922799578491587290380706028034457600000000000, -251729410518226693597062645685021300658012160000000000000000000000000000000, 1896393600, '1744098');
INSERT INTO game.worker_steps VALUES ('jobs', '2030-01-01 00:03:40+00', NULL);
INSERT INTO game.worker_steps VALUES ('moves', '2030-01-01 00:03:40+00', NULL);
INSERT INTO game.worker_steps VALUES ('sweep', '2030-01-01 00:03:40+00', NULL);
INSERT INTO game.worker_steps VALUES ('blocks', '2030-01-01 00:03:40+00', NULL);
INSERT INTO game.worker_steps VALUES ('payouts', '2030-01-01 00:03:40+00', NULL);
INSERT INTO game.worker_steps VALUES ('resends', '2030-01-01 00:03:40+00', NULL);
INSERT INTO game.worker_steps VALUES ('halvings', '2030-01-01 00:03:40+00', NULL);
INSERT INTO game.worker_steps VALUES ('old_logs', '2030-01-01 00:03:40+00', NULL);
INSERT INTO game.worker_steps VALUES ('ownership', '2030-01-01 00:03:40+00', NULL);
INSERT INTO game.worker_steps VALUES ('minted_ids', '2030-01-01 00:03:40+00', NULL);
INSERT INTO game.worker_steps VALUES ('pool_claims', '2030-01-01 00:03:40+00', NULL);
INSERT INTO game.worker_steps VALUES ('old_requests', '2030-01-01 00:03:40+00', NULL);
INSERT INTO game.worker_steps VALUES ('unpaid_orders', '2030-01-01 00:03:40+00', NULL);
INSERT INTO game.worker_steps VALUES ('release_counts', '2030-01-01 00:03:40+00', NULL);
INSERT INTO supabase_migrations.schema_migrations VALUES ('20261225000100', NULL, 'ledger');
INSERT INTO supabase_migrations.schema_migrations VALUES ('20261225000200', NULL, 'callers');
INSERT INTO supabase_migrations.schema_migrations VALUES ('20261225000300', NULL, 'staking');
INSERT INTO supabase_migrations.schema_migrations VALUES ('20261225000400', NULL, 'outbox_and_orders');
INSERT INTO supabase_migrations.schema_migrations VALUES ('20261225000500', NULL, 'imports');
INSERT INTO supabase_migrations.schema_migrations VALUES ('20261225001000', NULL, 'logs_bucket');
INSERT INTO supabase_migrations.schema_migrations VALUES ('20261225001100', NULL, 'worker_schedule');
INSERT INTO supabase_migrations.schema_migrations VALUES ('20261225001200', NULL, 'roulette');
INSERT INTO supabase_migrations.schema_migrations VALUES ('20261225001300', NULL, 'staked_ids');
INSERT INTO supabase_migrations.schema_migrations VALUES ('20261225170100', NULL, 'pruning');
INSERT INTO supabase_migrations.schema_migrations VALUES ('20261225170200', NULL, 'worker_region');
INSERT INTO supabase_migrations.schema_migrations VALUES ('20261225172500', NULL, 'confirmed_ownership');
INSERT INTO supabase_migrations.schema_migrations VALUES ('20261225172810', NULL, 'block_follower');
INSERT INTO supabase_migrations.schema_migrations VALUES ('20261225172820', NULL, 'followed_payments');
INSERT INTO supabase_migrations.schema_migrations VALUES ('20261225172830', NULL, 'followed_burns');
INSERT INTO supabase_migrations.schema_migrations VALUES ('20261225173500', NULL, 'parents_reserve');
INSERT INTO supabase_migrations.schema_migrations VALUES ('20261225174000', NULL, 'release_reports');
INSERT INTO supabase_migrations.schema_migrations VALUES ('20261225174500', NULL, 'receipts');
INSERT INTO supabase_migrations.schema_migrations VALUES ('20261225174600', NULL, 'second_pass');
INSERT INTO supabase_migrations.schema_migrations VALUES ('20261225175400', NULL, 'numbered_draws');
INSERT INTO supabase_migrations.schema_migrations VALUES ('20261225191500', NULL, 'pruned_requests');
INSERT INTO supabase_migrations.schema_migrations VALUES ('20261225191900', NULL, 'rules');
INSERT INTO supabase_migrations.schema_migrations VALUES ('20261225191901', NULL, 'order_rules');
INSERT INTO supabase_migrations.schema_migrations VALUES ('20261225191953', NULL, 'parallel_claims');
INSERT INTO supabase_migrations.schema_migrations VALUES ('20261225192102', NULL, 'health');
INSERT INTO supabase_migrations.schema_migrations VALUES ('20261225192347', NULL, 'changed_stakes');
INSERT INTO supabase_migrations.schema_migrations VALUES ('20261225192614', NULL, 'stake_groups');
SELECT pg_catalog.setval('game.alerts_id_seq', 1, false);
SELECT pg_catalog.setval('game.ledger_id_seq', 23, true);
SELECT pg_catalog.setval('game.orders_number_seq', 24, true);
SELECT pg_catalog.setval('game.roulette_draws_number_seq', 14, true);
SELECT pg_catalog.setval('game.stakes_id_seq', 4, true);
ALTER TABLE ONLY game.alerts
    ADD CONSTRAINT alerts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY game.balances
    ADD CONSTRAINT balances_pkey PRIMARY KEY (account);
ALTER TABLE ONLY game.block_follower
    ADD CONSTRAINT block_follower_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY game.blocks
    ADD CONSTRAINT blocks_pkey PRIMARY KEY (number);
ALTER TABLE ONLY game.broadcasts
    ADD CONSTRAINT broadcasts_pkey PRIMARY KEY (txid);
ALTER TABLE ONLY game.chain_facts
    ADD CONSTRAINT chain_facts_pkey PRIMARY KEY (key);
ALTER TABLE ONLY game.controls
    ADD CONSTRAINT controls_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY game.follower
    ADD CONSTRAINT follower_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY game.health
    ADD CONSTRAINT health_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY game.imported
    ADD CONSTRAINT imported_pkey PRIMARY KEY (key);
ALTER TABLE ONLY game.jobs
    ADD CONSTRAINT jobs_order_id_key UNIQUE (order_id);
ALTER TABLE ONLY game.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY game.ledger
    ADD CONSTRAINT ledger_pkey PRIMARY KEY (id);
ALTER TABLE ONLY game.log_pruning
    ADD CONSTRAINT log_pruning_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY game.nonces
    ADD CONSTRAINT nonces_pkey PRIMARY KEY (nonce);
ALTER TABLE ONLY game.orders
    ADD CONSTRAINT orders_payment_txid_key UNIQUE (payment_txid);
ALTER TABLE ONLY game.orders
    ADD CONSTRAINT orders_pkey PRIMARY KEY (id);
ALTER TABLE ONLY game.payout_checks
    ADD CONSTRAINT payout_checks_pkey PRIMARY KEY (kind);
ALTER TABLE ONLY game.pool_claims
    ADD CONSTRAINT pool_claims_pkey PRIMARY KEY (account);
ALTER TABLE ONLY game.pool
    ADD CONSTRAINT pool_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY game.rate_limits
    ADD CONSTRAINT rate_limits_pkey PRIMARY KEY (key);
ALTER TABLE ONLY game.rates
    ADD CONSTRAINT rates_pkey PRIMARY KEY (since);
ALTER TABLE ONLY game.release_counts
    ADD CONSTRAINT release_counts_pkey PRIMARY KEY (remote, release, period, outcome, ms, error);
ALTER TABLE ONLY game.request_horizon
    ADD CONSTRAINT request_horizon_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY game.requests
    ADD CONSTRAINT requests_pkey PRIMARY KEY (account, request_id);
ALTER TABLE ONLY game.roulette_draws
    ADD CONSTRAINT roulette_draws_pkey PRIMARY KEY (id);
ALTER TABLE ONLY game.roulette_draws
    ADD CONSTRAINT roulette_draws_txid_key UNIQUE (txid);
ALTER TABLE ONLY game.rules
    ADD CONSTRAINT rules_pkey PRIMARY KEY (version);
ALTER TABLE ONLY game.site_releases
    ADD CONSTRAINT site_releases_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY game.spent_requests
    ADD CONSTRAINT spent_requests_pkey PRIMARY KEY (digest);
ALTER TABLE ONLY game.stake_groups
    ADD CONSTRAINT stake_groups_pkey PRIMARY KEY (owner, kind, rarity, aged_from, halves_at);
ALTER TABLE ONLY game.stakes
    ADD CONSTRAINT stakes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY game.unknown_payouts
    ADD CONSTRAINT unknown_payouts_pkey PRIMARY KEY (txid);
ALTER TABLE ONLY game.worker_steps
    ADD CONSTRAINT worker_steps_pkey PRIMARY KEY (name);
ALTER TABLE ONLY supabase_migrations.schema_migrations
    ADD CONSTRAINT schema_migrations_pkey PRIMARY KEY (version);
CREATE INDEX blocks_read_at_idx ON game.blocks USING btree (read_at);
CREATE INDEX broadcasts_due_at_idx ON game.broadcasts USING btree (due_at) WHERE (state = 'live'::text);
CREATE UNIQUE INDEX broadcasts_job_id_idx ON game.broadcasts USING btree (job_id) WHERE (state <> 'absent'::text);
CREATE INDEX broadcasts_job_id_idx1 ON game.broadcasts USING btree (job_id) WHERE (job_id IS NOT NULL);
CREATE INDEX broadcasts_order_id_idx ON game.broadcasts USING btree (order_id);
CREATE INDEX jobs_account_idx ON game.jobs USING btree (account) WHERE (state = 'pending'::text);
CREATE INDEX jobs_asset_due_at_idx ON game.jobs USING btree (asset_due_at) WHERE (asset_due_at IS NOT NULL);
CREATE INDEX jobs_created_at_idx ON game.jobs USING btree (created_at) WHERE (kind = 'withdrawal'::text);
CREATE INDEX jobs_due_at_idx ON game.jobs USING btree (due_at) WHERE (state = 'pending'::text);
CREATE INDEX jobs_finished_at_idx ON game.jobs USING btree (finished_at) WHERE (kind = 'mint'::text);
CREATE INDEX jobs_finished_at_idx1 ON game.jobs USING btree (finished_at) WHERE refund_asked;
CREATE INDEX ledger_from_account_id_idx ON game.ledger USING btree (from_account, id);
CREATE UNIQUE INDEX ledger_job_id_expr_idx ON game.ledger USING btree (job_id, ((kind = 'withdrawal'::text)));
CREATE INDEX ledger_to_account_id_idx ON game.ledger USING btree (to_account, id);
CREATE INDEX orders_account_idx ON game.orders USING btree (account) WHERE (state = ANY (ARRAY['paying'::text, 'paid'::text]));
CREATE INDEX orders_account_number_idx ON game.orders USING btree (account, number);
CREATE INDEX orders_account_number_idx1 ON game.orders USING btree (account, number) WHERE ((kind = 'pass'::text) AND (state <> 'open'::text));
CREATE INDEX orders_account_paid_at_idx ON game.orders USING btree (account, paid_at) WHERE (kind = 'breed'::text);
CREATE INDEX orders_expires_at_idx ON game.orders USING btree (expires_at) WHERE (state = 'open'::text);
CREATE INDEX orders_state_idx ON game.orders USING btree (state) WHERE (state = ANY (ARRAY['paying'::text, 'paid'::text]));
CREATE INDEX requests_created_at_idx ON game.requests USING btree (created_at);
CREATE INDEX roulette_draws_account_idx ON game.roulette_draws USING btree (account) WHERE (state = 'drawn'::text);
CREATE INDEX roulette_draws_account_idx1 ON game.roulette_draws USING btree (account) WHERE (state = 'sent'::text);
CREATE INDEX roulette_draws_account_number_idx ON game.roulette_draws USING btree (account, number) WHERE (state <> 'drawn'::text);
CREATE INDEX stakes_confirmed_at_idx ON game.stakes USING btree (confirmed_at) WHERE ((ended_at IS NULL) AND (verify_block IS NULL));
CREATE INDEX stakes_halves_at_idx ON game.stakes USING btree (halves_at) WHERE ((ended_at IS NULL) AND (kind = 'parent'::text));
CREATE INDEX stakes_nft_id_id_idx ON game.stakes USING btree (nft_id, id);
CREATE UNIQUE INDEX stakes_nft_id_idx ON game.stakes USING btree (nft_id) WHERE (ended_at IS NULL);
CREATE INDEX stakes_owner_id_idx ON game.stakes USING btree (owner, id);
CREATE INDEX stakes_owner_id_idx1 ON game.stakes USING btree (owner, id) WHERE (ended_at IS NULL);
CREATE INDEX stakes_owner_length_nft_id_idx ON game.stakes USING btree (owner, length(nft_id), nft_id COLLATE "C") WHERE (ended_at IS NULL);
CREATE INDEX stakes_verify_block_idx ON game.stakes USING btree (verify_block) WHERE ((verify_block IS NOT NULL) AND (ended_at IS NULL));
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON game.ledger FOR EACH STATEMENT EXECUTE FUNCTION game.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON game.rules FOR EACH STATEMENT EXECUTE FUNCTION game.refuse_rules_change();
CREATE TRIGGER apply_transfers AFTER INSERT ON game.ledger REFERENCING NEW TABLE AS posted FOR EACH STATEMENT EXECUTE FUNCTION game.apply_transfers();
CREATE TRIGGER group_deleted AFTER DELETE ON game.stakes REFERENCING OLD TABLE AS old_rows FOR EACH STATEMENT EXECUTE FUNCTION game.follow_stakes();
CREATE TRIGGER group_inserted AFTER INSERT ON game.stakes REFERENCING NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION game.follow_stakes();
CREATE TRIGGER group_updated AFTER UPDATE ON game.stakes REFERENCING OLD TABLE AS old_rows NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION game.follow_stakes();
CREATE TRIGGER keeps_rate_sum BEFORE UPDATE OF changed_at ON game.pool FOR EACH ROW WHEN (((new.changed_at > old.changed_at) AND (new.rate_sum = old.rate_sum))) EXECUTE FUNCTION game.refuse_outdated_pool_change();
CREATE TRIGGER mark_changed BEFORE UPDATE OF nft_id, template_id, kind, rarity, staked_at, prior_seconds, settled_at, accrual, paid, ended_at ON game.stakes FOR EACH ROW EXECUTE FUNCTION game.mark_stake_changed();
ALTER TABLE ONLY game.broadcasts
    ADD CONSTRAINT broadcasts_job_id_fkey FOREIGN KEY (job_id) REFERENCES game.jobs(id);
ALTER TABLE ONLY game.broadcasts
    ADD CONSTRAINT broadcasts_order_id_fkey FOREIGN KEY (order_id) REFERENCES game.orders(id);
ALTER TABLE ONLY game.jobs
    ADD CONSTRAINT jobs_order_id_fkey FOREIGN KEY (order_id) REFERENCES game.orders(id);
REVOKE ALL ON FUNCTION game.apply_transfers() FROM PUBLIC;
REVOKE ALL ON FUNCTION game.call_health() FROM PUBLIC;
REVOKE ALL ON FUNCTION game.call_worker() FROM PUBLIC;
REVOKE ALL ON FUNCTION game.follow_stakes() FROM PUBLIC;
REVOKE ALL ON FUNCTION game.lock_owner(owner text) FROM PUBLIC;
REVOKE ALL ON FUNCTION game.lock_pool() FROM PUBLIC;
REVOKE ALL ON FUNCTION game.mark_stake_changed() FROM PUBLIC;
REVOKE ALL ON FUNCTION game.note_ownership(holder text, held bigint[], missing bigint[], read_at bigint, passed_block bigint, read_block bigint, await_block bigint) FROM PUBLIC;
REVOKE ALL ON FUNCTION game.pruned_request(account text, request_id text) FROM PUBLIC;
REVOKE ALL ON FUNCTION game.read_claim(claimer text, request text, stake_ids bigint[]) FROM PUBLIC;
REVOKE ALL ON FUNCTION game.refuse_change() FROM PUBLIC;
REVOKE ALL ON FUNCTION game.refuse_outdated_pool_change() FROM PUBLIC;
REVOKE ALL ON FUNCTION game.refuse_rules_change() FROM PUBLIC;
REVOKE ALL ON FUNCTION game.regroup_stakes(removed game.stakes[], added game.stakes[]) FROM PUBLIC;
REVOKE ALL ON FUNCTION game.request_digest(account text, request_id text) FROM PUBLIC;
REVOKE ALL ON FUNCTION game.request_time(request_id text) FROM PUBLIC;
REVOKE ALL ON FUNCTION game.write_claim(claimer text, stake_ids bigint[], claim jsonb, answer json, receipt json) FROM PUBLIC;
