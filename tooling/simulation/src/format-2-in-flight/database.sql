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
INSERT INTO game.balances VALUES ('wsent', 4000000000);
INSERT INTO game.balances VALUES ('wreplylost', 4000000000);
INSERT INTO game.balances VALUES ('wdropped', 4000000000);
INSERT INTO game.balances VALUES ('wrefused', 4000000000);
INSERT INTO game.balances VALUES ('wunsigned', 4000000000);
INSERT INTO game.balances VALUES ('wunsent', 4000000000);
INSERT INTO game.balances VALUES ('wrefundasked', 4000000000);
INSERT INTO game.balances VALUES ('@outbox', 48000000000);
INSERT INTO game.block_follower VALUES (true, '1970-01-01 00:00:00+00');
INSERT INTO game.blocks VALUES (1002, '000003eaa29fe6fd5d916adfb58ab76784570f2c9e58d03512d553f6f667b77f', 1893456001000, '{}', '2030-01-01 00:00:16+00');
INSERT INTO game.blocks VALUES (1001, '000003e91135f1df243341840fbfe68641916db9777c21a29d846866d8ad2047', 1893456000500, '{d53a66aa4ec7c972c04a4ef67d13e0f332ce54f65c28a6d5a8ee24e90b9cb8d1,fead90e0ab6c2a664323b0933d06bb603d0f57fb174a02d31056ea1acc7e2eed,83e5207c1dcff42219f09ad179d820e07198dea675b2c76d839c34df0e1940db,e9caa11dfd5ab63bf7b11c62a38443dbabb7bae28a2dbe764da0fc561a4f12a3,3aa85738bc7d0024f9a8d3371938d6211fb2062a9219d485bcecd6bdd97f366d,ab5909442b1497418d060285b330eeb002a5603ab6934c67ce3fe0608a21afe9,7643c6f0759ab221620eb96437794c4cc5b61c8dff2415b2c437464cd2116848,9faba947ef6a394be67c7646410c5a4767df4356d86ba038c621189f91580b58,ebeddefff76b3c53ea6ff0bb4251cd620f4ba9c67aa22f5bb81077fc7eafc406,a7878d5cf615baf17b4cbce61c516ede70b2e5c6eeecdaf4c20909dd382f75d2,82856a1731a9270148ca7de6ff5ac6e99bef8040146bed636646385be1ffe4b8,c66ace3daa9fea651be862473d7817b3b29b67340a95d6d28f309e83d488ee8f,40c72a501f22304e73484588e8412d5534e2d0b181e4ed3d17fac779de0d36f6,19f948fde6d294d50bd784f711d7a178fb980a7de840fed2ceb257445d9581a7,74489f0d2b7491488e103230c90b975869973413c71fd1528e78f4a009d08db7,defea11a7bd4c7f80c44260182a931e809103ebd3c85a6c9885ca6bffcd5a96d,64ae85e63ee7e02bc073cc48629bac3bd26e193e5a29a66bdf5c162ced174405,b40f0337d083de1ab1e5c252c8b6b6a2370dc110cf816ad9d9fc8d0faf44b1a1,66f341780c4e0fb7f843ddc730b187a7bf341879b3e9db7d1eba06902104e60c,88e29c3fbce8687ce18fefb6a3e89c2b6ae95f4f5967283c8e4f8b8e27b8c1d0,c4b2c70d90c155c4ccc253c31e02fdfb4d5bf823d659bfe1abd8539a2bd4be5b,d8a1aebe5ff19443e40123126a35c1a3b07131c9ff0973595f671b73ad2fef9f,feead3a0ed39e8c3b743db3406090b0c1063f3f722a414e17fff2fde139a6ca9,ce4bcb795ee1a48f3e1494818a2e41f2736a74518534c8e8eadf7036c7a83d9f,fb2db03538caf8c4efed7bbaab373159a5204c15f0b55e55a61b61b24288e60e}', '2030-01-01 00:00:16+00');
INSERT INTO game.blocks VALUES (1025, '0000040117e40cbb617e706e05be5553f98289a204dc11fe0e2b31ab30f3b1af', 1893456012500, '{}', '2030-01-01 00:00:28+00');
INSERT INTO game.blocks VALUES (1058, '0000042233f49e45165d574e42ce3a15252845b2dd7879bb53112ce371a124f5', 1893456029000, '{}', '2030-01-01 00:00:44+00');
INSERT INTO game.blocks VALUES (1057, '00000421b6568d863d7f0d6049cdecd95d0983c98a11c666f4cf2a38a409236e', 1893456028500, '{190e27caf7d4132f7d0e3b3652658d02cf9a826ff1f2d43374686c9400166715}', '2030-01-01 00:00:44+00');
INSERT INTO game.blocks VALUES (1229, '000004cdffd02fe884cb568e3fb9ca4fc998ddc6074224ac2c3126b910ab446d', 1893456114500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1228, '000004cc8c726bc5cde48a32b11e4de446842d6b5b102f9f550731b6d5808d45', 1893456114000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1227, '000004cbc78a64e1da5dbe13fc083e3e5cff4c19a44a733746c3a2f10c198b2c', 1893456113500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1226, '000004ca4d27c28827d98f508d2e0111e7697b9e727a63bd1fbf9948000ec8a2', 1893456113000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1225, '000004c924fd0e3874c7ea6dea471c2402af117f573f549a26fd1e735b288e50', 1893456112500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1224, '000004c8b365131a8f931cb397de639432fff3917de79ecdd2ec289e6bb8feb5', 1893456112000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1223, '000004c7d1632c709e4d5a40aa3699f1703e042c03ab21dd06b224bc546d2b10', 1893456111500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1222, '000004c692ac764e2983371d62036b07d15e2c5cf77d2e527a62d8b2ff9216a5', 1893456111000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1221, '000004c5caddb866dcafdc80cc31316df1f8e4d2a4e63e0719026012f6a30a2f', 1893456110500, '{85e7fb370aae6e4e5346792765112ecb44649811e6bd31451399d4898f810cbe,2aee7775ef5e699f1405f81050e1b4e4399c48d00f45e43a8a1a798f5fe55115}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1129, '00000469549c7599c89652c9022c02207966dfe520d8cfa759ca667e09ef7379', 1893456064500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1128, '00000468bb776efe76c5a54a066e43b5ff8e722b8e7c7851d2d69f93a3f99660', 1893456064000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1127, '00000467d05d3a47094be648d5ad63647d9c06fbf8a086c4f49d6755acec4d73', 1893456063500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1126, '000004661caece8dc296bb30ba60b8fe7009864f75660a3c305fa862e58245a5', 1893456063000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1125, '00000465313e49ed109af82435f2729a52eb1be35b6a91a14222527bfb4e3918', 1893456062500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1124, '0000046456d21f4d56eb27d089c0ea954ca2d524fccd37c71704c91d756cf2fd', 1893456062000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1123, '000004634a79a2fa015a1cefaaf360ba2956dc9f85c0be08872e3cb8223399a6', 1893456061500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1122, '00000462ae0e4dd277d7adafb9e28dfdc1bbb4339c0f9ca0ccc9287f8820b0dc', 1893456061000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1121, '0000046111d7801b1ccc6246dbb6ca9f6a5d135b3d045940dabcefe6069f8365', 1893456060500, '{ec656c26706d126f965030cbe8be9f9b8c61dc48902a28871320c5a3414d045a,4468c24d2a8b94be4357f991c3acbaaca718aa44f4e0ab88e61e94e72127d7df,24056ef4fe7c67e2c35da2696f7c817bd263bb7300adbce095d8726024bda75c,6a51796b1177ec0a4abefa25fe6dd26ef60fd487c32bf3d149a805c4a4c04cbc,bed90b1366979404293d059d8b14a344904d5a06a2c571d5dfc49bd9abb76008,fcfc168f53be7817cb8ac2b242352a1be2330f6f47807c590084623317ea29a6,2eec8e390eb7ad166d919886cb7072253ae7bd5ca9f12f63284b552882257780,2ea703b643855195264aa0d35a8f9cf9d93e03e7586167be48a3d0b912ab8bbf,7aec9e2102407bc45516bd609a62a54b5d034665c15ed12076c55709b596888b,43a5a7c9c08287f73f0ec408b42a64e6bb78de7f3c80f878925afd6392cc2053,cdeebb8af886ebca5793291334e7cc1abac6846fd8b32800349b0346ebed70a0,a297a214f0f4f8133804437e23c87236820020372155fc46a5215aef742afe9b}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1145, '00000479ac3521f3fb76d3c3ff105c3057a680fd73be458a5149fe047431e5a1', 1893456072500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1120, '000004600cc59c4f93b7d097847462851580869229e082a10fe46466b72324d1', 1893456060000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1119, '0000045f554a14a04e1f063570d7af23c0923cdeaa2fb4379fb3e0709dd49762', 1893456059500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1118, '0000045ee4cfbd4be136f466752406d34df894bd779e37ab669e21fd5a400ffe', 1893456059000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1117, '0000045d839994c7953f7711a1b66c1daa622fed9915ea239524e556d1b871e2', 1893456058500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1116, '0000045c9376e0026fb4bf5fbe4ee9a2e45346778fc038fa657fb5281f94c0e1', 1893456058000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1115, '0000045b4469ce5a55784acde44d9047717a14b6c83752123b2d0ed459a7e16e', 1893456057500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1114, '0000045a1289b6987e5b5959982b71c8eaa47fd34a76ef933cafc6061b4dc979', 1893456057000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1113, '0000045962c1b3e94ee7a1b33a4659e59cc83aa358c81f2adb4f2491f012df6b', 1893456056500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1112, '00000458ac8946ed6beec207324340302fa3b9640ab4e1d3e7675b34a6110aa1', 1893456056000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1111, '00000457b30fe725089f44ee5d6ae1ad07c1df3313b2fe3cbe0cec2f966846fa', 1893456055500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1110, '000004561592052c65bfc7478707153639e0ffd9b9b3fbd4c28c1e618e2c32be', 1893456055000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1109, '00000455b77965e0b9b6a8da9a11f6828489adcac397468fe239a5481f9adb0d', 1893456054500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1108, '0000045467149388bf710e4e6395bf1acd3e21c0ab408cac0f9afec66ee79d35', 1893456054000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1107, '00000453b0b6691a6b94c0e7f47df746e15adc824b1268ae35bf3f1dc5dff3c4', 1893456053500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1106, '0000045230d9119ec42d33da5702e8f045c0890213da600812c513a3d753028f', 1893456053000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1105, '00000451c3d288bc3cd7ffbd30a5fb9cf5acb152797d12b73e4cc4f3092aa984', 1893456052500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1104, '00000450b883b5cd30abd3c3fbfb91ec86d05046bdf63e39cb281c9b01401e0f', 1893456052000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1103, '0000044f1921005dc0588b1fa7a58f985787f93969729627e38cc0478e61b740', 1893456051500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1102, '0000044e76ca50864afa53e3f7fd9387907f13abc2c005264f9952007db013f3', 1893456051000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1101, '0000044da7a5edb1c41b75e302a1fc6665ed8ae1859d117f9e09d04caf28d3bc', 1893456050500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1100, '0000044cd7fbfb1792af9ad385b3fe34bbc9fad656bcd12f735eff0466ae56f4', 1893456050000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1099, '0000044ba4ac85bbd714f3307a5c9fa36af36950831c7498106516c3e4d746a7', 1893456049500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1098, '0000044ae5a7c8fbe85ad7b7ba70fcc984efa881cac5b740645b1cae6ee5706d', 1893456049000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1097, '0000044958e0929892bb6b9c0e015b1559fe397e339a8eddafb032d5622350da', 1893456048500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1096, '00000448c5f9f201718fd473641dada2b5f8835b734ce61e50329452fb1532da', 1893456048000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1095, '000004477fe6682ecb806010de86d1dd7915c3147dfdcd1da74f56a30fc8d8e4', 1893456047500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1094, '0000044600fecb0683373c49ac711a2fbbc2add615da2d3d579ac764f191909d', 1893456047000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1093, '000004458d3eb44fb5fc21d587f4556baded36b97b90c5d13563edfce4b38a57', 1893456046500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1092, '000004440e72de00295e0e322a0df41d3e4c967a34c1ad22ef61e74b52f6e899', 1893456046000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1091, '00000443d947d657b776be998788924071f0f34e838d3a9365abaf301f9401cf', 1893456045500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1159, '0000048778ae4079806699cf6881e75e8da2c434ae42e768a9385bb1a0042971', 1893456079500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1158, '00000486a125459169b08eb7a58dfe522c146d725565913c00915920a1e11291', 1893456079000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1157, '0000048540275a03d55edd545e6e0a86411d486214e04f5d74ab60fd6cc0d49c', 1893456078500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1156, '000004844f953451659ec6126fe4b1f5d7fc584bad931d28ff648e9c1734ddd1', 1893456078000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1155, '000004831c20067c7dad19aa004f5cc661570526e3be4df209004333da86cafe', 1893456077500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1154, '00000482c843152c94a8e56a2543c54c72532f9d3cb1c5ae7a8bdb7b7105f7be', 1893456077000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1153, '00000481ff6ec6ad947e826b96360ef0fee86cb83e9d414045f84765e5af5941', 1893456076500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1152, '00000480c249c6e83d0b3f5df646b038285daa0474d1dba870adcb5e48c43eb2', 1893456076000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1151, '0000047f1fd2f543240c68f30f1a5898e49b22b40895716ec91df08b2e6d57f1', 1893456075500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1150, '0000047e868d1f3ce7b168ab1e97b5e929cee7e58c167afb3deefb58fcc1435c', 1893456075000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1149, '0000047dbfbeb4cd9caf5d7f6945f6d0771e81b65c37a96ad6052a9f18807cfe', 1893456074500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1148, '0000047cf8fc5a3e7d2561257f8ccde9697b39798175983e44c927d5920df240', 1893456074000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1147, '0000047b22c7c1382fe5767fb6f35b3724be180f73ced5b59d36be68cb550a3a', 1893456073500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1146, '0000047a39baaeeb7e5c0d1472ba23ff1957bd6f73d76258c80070816b0f3ea9', 1893456073000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1144, '00000478cf2125437c17d59772e158d90a0ebb875d4b7de70413b00787b3a7ac', 1893456072000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1143, '000004773aac7784b88209ac561f02a076c0e6fd8b7557e2b1155934a5c2dd34', 1893456071500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1142, '00000476d0c5548562e078a5e11fb347bb76069d4ae6cf35c4b50d66cb496f2e', 1893456071000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1141, '000004752d8226862df04fc59355cf89a3875a0edcf3f9550c00a0090b4710a4', 1893456070500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1140, '0000047462f36cc6333a9b3eafe955dff7352f5471a01b22a8ad1ef25834dabe', 1893456070000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1139, '0000047366c9206b70313e418a2092ac2451633a6aff8db367f9b0a62ad858c9', 1893456069500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1138, '00000472c8351bf7918ce3258156f79dab3cd62735a983a7238d896483e1a3e8', 1893456069000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1137, '00000471fb9f5a52f1d514c627efbef207385e8558706ee13e80d8a149b7b23b', 1893456068500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1136, '00000470912a299305cd29290bec6ccf1dddad8860dd3ee103587e6ce3325ad3', 1893456068000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1135, '0000046f4f28b598e799c5576a654f2b73905ca969c04301e67059f1fcc7a69f', 1893456067500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1134, '0000046e0e791235de5475434e34c07fe74816218c01b2f438e054fb5f0cdf21', 1893456067000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1133, '0000046d4bdb3b48328cf6fa5b4bea97e768a14434f3d61ae7e84457ef49b52d', 1893456066500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1132, '0000046c4ffca5e32a12a71123c3e7217d4f551c4c272d823610fc26042d0cef', 1893456066000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1131, '0000046bc80bdc0596b5638235862136bccd220a8793a11026107bf83088626c', 1893456065500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1130, '0000046a2733f7ecb851d1d3a12ff2e870736300c6bd09c284138626e22d8862', 1893456065000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1189, '000004a5f513fa5e375cdd387db619ff9772bdab5a63853fb560849442fd7b1c', 1893456094500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1188, '000004a407e5887dd3f44e11388b3f7d8a0ed875333cf42db5d75012eb8058b3', 1893456094000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1187, '000004a3905d1ca38da840646c93fc67b7d64f9a8698347ecc6a1a1f411d48c0', 1893456093500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1186, '000004a2eaccef2bc2a17cfac79d9b674189f13b2356c33a43a0860fd124c5d9', 1893456093000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1185, '000004a19a5264df8fe778652418a044515b2cbdc59b581d1affc5afbd43b846', 1893456092500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1184, '000004a0a641a5873ff97b33dc48a34f2c6aea9117bc43a25688923f4c123077', 1893456092000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1183, '0000049fa3d92123689e9fc4338e4a9ec33f077dec13b8a3a0e7076adf1e6c28', 1893456091500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1182, '0000049e288dba40168749d3751bfcca8cc85df1ee5c2887126edea1f006db51', 1893456091000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1181, '0000049da9cf7e96855ccaea125660591457f648801984c06ca03204005459a6', 1893456090500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1180, '0000049c00d1f44c85af49f5df58c2d39cf40840990f70ed729987ed62e452a9', 1893456090000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1179, '0000049be75a6944caeee371244831d55115977a39e4cb37a6bb3e98148d4683', 1893456089500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1178, '0000049a7005d65bb81375b69fc855cf8b7f578b5a7ef832d4cd9f39cc637528', 1893456089000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1177, '00000499f91e8287a16f803bc494db093284aa01b27859c889accf829e132b3a', 1893456088500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1176, '0000049873e646b454d591e92e4f04b46fdfec1a6f957eea8949d76c22699e3f', 1893456088000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1175, '00000497e61a2b3d8aa9d051b46258d7b1ba8521012452d0cc09c54fcb431575', 1893456087500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1174, '00000496b979b2dfb4df30dc3d2aa3c276165052ca35bcb33542578a141d9d5d', 1893456087000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1173, '00000495b9a25982151df5f8d0e711cff94f1f40c75f926024c95149d3f3dc85', 1893456086500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1172, '00000494b8a4528c6e9ef64dc6ffa39565622d86f3fa09ca714205417c5161e6', 1893456086000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1171, '0000049314be583fb19fc7dcfc327e5036719b48dead6b2b8d279ff982d0e285', 1893456085500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1170, '00000492ebb7e08889b85f01646fee78ca1deeb665eb79750436696aa8200ae3', 1893456085000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1169, '000004915ec9391b6c6db8fd1e6e1162200bdffe13eff92627c52b95c6462b92', 1893456084500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1168, '000004905bd173f0ecba7cecfdb672a3cfb5739cd0b1aa6f0d936f60aea8c71c', 1893456084000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1167, '0000048f94407882864e6de981fc0e038b3e67146d8506ef42ab4e7c642892be', 1893456083500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1166, '0000048e92c518e2576d655b6c646565b461d41162dfac86e88f1f89ff5005d1', 1893456083000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1165, '0000048defb0dbc99f776e59179d12504a1b174507274b98c663509059d4d1ac', 1893456082500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1164, '0000048c31ee4203cfe1d964065ec24f38f0acb15b4500d2394b1d28e0a5711d', 1893456082000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1163, '0000048bd23941a2d611c8667c0685beeb13bce34afdfb2bd4bf23f738fd7202', 1893456081500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1162, '0000048a75c15f928b193372282b7cc4b2ae073e50df870af208ca4ddb7ea00a', 1893456081000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1161, '00000489ebfbd37a212397736010cc7e880a3971a8dc9ba293900c65ec67b2a1', 1893456080500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1160, '00000488f1b633a58551f917c3547a35f1ce1b9f9cfd34da80c679389ac011e5', 1893456080000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1219, '000004c3d1fa15776650a39c10e41276a0ae10499d1d35c048864423ab885a75', 1893456109500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1218, '000004c228aa0953f6e4b4f263e8156fdd3b1742205cef7a5edebf67778ece85', 1893456109000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1217, '000004c1ed35fb9bc123d8c11ef4d4c8ff21680d630efdc3b54daa4ca903ad87', 1893456108500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1216, '000004c067e050359e770acea4e2143ce9423fea6a24744490dc05e0fa06a7d6', 1893456108000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1215, '000004bf02e819f5accc2cb6d52aaddf52f4ae360b7a54dd41611d27c7196bf9', 1893456107500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1214, '000004be3145258f25f1ebb1518b118e5f0de808c15c4da26386c63e3488b9d7', 1893456107000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1213, '000004bdd85194eb952427e4a5f8d4ff5ea92bbe2b2f140492308cc1892868e5', 1893456106500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1212, '000004bc0032097818110d30de92e62624720bb4e8a6080358c3ecf5cf597e79', 1893456106000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1211, '000004bb163ef1c2c3fba01f60d44ecaf3e2b67784261c534b6e296d87df1b4d', 1893456105500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1210, '000004bab71fbdb861eaa5592033cf2e039f0867e81ed7c3841f6727b7777450', 1893456105000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1209, '000004b9245d8b7465463b293cc5f2acf8a2602621c48365376ff4d6252a267d', 1893456104500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1208, '000004b867b4aecc1d108181faf7d91523d973b3d4676bcfdd54e3ba11e90c2f', 1893456104000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1207, '000004b7f5332ffd13db659a6fab4bacc71702c06a3274a3858de6bd38c22a7a', 1893456103500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1206, '000004b6cd176ee940374ce1d62b60d76069d8eb478863ec549eb49dd55f41f3', 1893456103000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1205, '000004b521d0bbdffa1f2832103d4d2b7f632433a55ad57c572018391c5b42d2', 1893456102500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1204, '000004b4c911c80a1f1f56bb0fbf9e2bea1c7c58c7cd58743fd1f0ad08ca6a86', 1893456102000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1203, '000004b335298cb0bca41fbaba87e3eb89b72f5a1ceb9028749aab467a6df7ff', 1893456101500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1202, '000004b20ae0cf274cfdc8514725831698dd9ab7c07741eb73546c45e552754b', 1893456101000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1201, '000004b109769ae60b2db3c9297604284b3100893cb93470ad3ae4db10361ac7', 1893456100500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1200, '000004b06b474b768f49682171fe9b9fbd2dc64dc66d573ceb374a6684639c78', 1893456100000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1199, '000004af095699c082263afa9e45b95d9caea2b5b684655a45a76a7f3c2fb55b', 1893456099500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1198, '000004ae0560be760e448544f512bccd1b3ede760d0ff896ea06047487b8aecb', 1893456099000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1197, '000004addfd547c7367b3a24f9e550aa6df642bdcfdd3a7c18af6196bc24b3e1', 1893456098500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1196, '000004acb39d8fb03e9da4460812daa23db64ce2d346ba62f8bf4e77e6c7b6df', 1893456098000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1195, '000004abb25f0a6824dfc1c208d4eb870552091e272755ce8aaea29b85338f64', 1893456097500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1194, '000004aa57caef9d408ceabedb6fdba3df83c8ed7742743eb9c15e49948dd594', 1893456097000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1193, '000004a99b858a4c0bb76217423445c203be6cbb9426a4ca9c28cc798b5452a8', 1893456096500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1192, '000004a8d67cc2341a72708731b9107ad4f15488e722e0e1593a9a1096e1f6bd', 1893456096000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1191, '000004a763aff1fb9630ca230ee6ed39ac6966d39e3b22bfa94ecc6363c2f3f7', 1893456095500, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1190, '000004a6d58d715cec60291dad28372f9de5db32fc52dc80bd5df0e7eafc8f8c', 1893456095000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1230, '000004ceab62bfffa430f7a402fb087c5658f8b34bc585dbc08c98a232049778', 1893456115000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.blocks VALUES (1220, '000004c415ae83f1bb14b71c2f1bb60027879e733b1b339bc30ee282674a5277', 1893456110000, '{}', '2030-01-01 00:02:10+00');
INSERT INTO game.broadcasts VALUES ('fb2db03538caf8c4efed7bbaab373159a5204c15f0b55e55a61b61b24288e60e', NULL, NULL, '{"packedTrx": "a8d8db70ca0382788c89000000000180b3c2d8202769360000c80a6333af3e0100000020a979f53900000000a8ed32321000000020a979f539060000000001000000", "signatures": ["SIG_K1_K4hQaWBeqFE6W3EGWZPL4SQpsybyKjuYtBqyLgvK86dTCnFA7yPEGhSCJCS6asxT3EEDK6SqFjiHGMUvHLrkpXRmNFkn6T"]}', '2030-01-01 00:00:40+00', 'final', 940, 1001, true, NULL, NULL, '2030-01-01 00:00:00+00', '2030-01-01 00:00:15+00', 'burn');
INSERT INTO game.broadcasts VALUES ('c4b2c70d90c155c4ccc253c31e02fdfb4d5bf823d659bfe1abd8539a2bd4be5b', 'e815b1f2-1836-4cbf-8487-18f80e473336', NULL, '{"packedTrx": "bcd8db70ca0382788c8900000000013015a4199b69a639000000572d3ccdcd0190a3361b9b69a639000000000000326d5890a3361b9b69a63900000000003569e200bca065010000000842414e414e41533742616e616e6173207769746864726177616c2065383135623166322d313833362d346362662d383438372d31386638306534373333333600", "signatures": ["SIG_K1_KZWEKUD5LfiWT4Qyk5xKvzyVn3MQpkac6XeX93KZdke5eqwrHxPBavEoPXpP89FceXRkHzJDdcv2NAwMhSLxM2jxh5uzEj"]}', '2030-01-01 00:01:00+00', 'final', 970, 1001, true, NULL, NULL, '2030-01-01 00:00:00+00', '2030-01-01 00:00:15+00', NULL);
INSERT INTO game.broadcasts VALUES ('feead3a0ed39e8c3b743db3406090b0c1063f3f722a414e17fff2fde139a6ca9', NULL, '0471adc5-ba10-4e09-8570-c0658bfc668e', '{"packedTrx": "a8d8db70ca0382788c8900000000013015a4199b69a639000000572d3ccdcd0100000000003569a200000000a8ed32322a00000000003569a200408c7a02ea30550008d6e8290000000842414e414e41530942524545442046454500", "signatures": ["SIG_K1_KjesZJLgtCRCQJ1pPMcgZ5PEA7gR3vCcWWdTg9Sf35van1rNxD66rnkpjNYosdtp49QgkwYVQ3ZNoY6wR7pDz5mvPz2sLA"]}', '2030-01-01 00:00:40+00', 'final', 970, 1001, true, NULL, NULL, '2030-01-01 00:00:00+00', '2030-01-01 00:00:15+00', 'payment');
INSERT INTO game.broadcasts VALUES ('190e27caf7d4132f7d0e3b3652658d02cf9a826ff1f2d43374686c9400166715', '6fc7ba6a-e2ac-47ab-8f06-f90f0266629d', NULL, '{"packedTrx": "d8d8db70020412f000a3000000000180b3c2d8202769360000c80a6393a7930180f374129b69a639000000000000326d2780f374129b69a6398095340c9b69a639000000009869a639cbb50d0000000000003569a200000000", "signatures": ["SIG_K1_KW7EYN4javx9D4SHtB5NDAn2Ryi63RXccuRPKpEsaAws66v68Gcm7duZF2QkhLuyAm5jB5YR3bWSoVyVHxjacdu2MQDHuv"]}', '2030-01-01 00:01:28+00', 'final', 1026, 1057, true, NULL, '1099511627783', '2030-01-01 00:00:28+00', '2030-01-01 00:00:43+00', NULL);
INSERT INTO game.broadcasts VALUES ('2ea703b643855195264aa0d35a8f9cf9d93e03e7586167be48a3d0b912ab8bbf', NULL, 'eebbd4a9-0a39-4c8b-86b7-de1743507dc2', '{"packedTrx": "e4d8db704204e4c43ed000000000013015a4199b69a639000000572d3ccdcd010000c898c63c9da400000000a8ed32322a0000c898c63c9da400408c7a02ea30550008d6e8290000000842414e414e41530942524545442046454500", "signatures": ["SIG_K1_K7vX7VuL8jfRvm9bGU47SrW6trP6sQoDyyaeJnXn7RYuzpWxJq6Hp3UiPcrYVse4Tcnyp9ReUk39qMYoUD5LiLbroAiL2S"]}', '2030-01-01 00:01:40+00', 'final', 1090, 1121, true, NULL, NULL, '2030-01-01 00:01:00+00', '2030-01-01 00:01:15+00', 'payment');
INSERT INTO game.broadcasts VALUES ('43a5a7c9c08287f73f0ec408b42a64e6bb78de7f3c80f878925afd6392cc2053', NULL, '8115c260-7f19-46bd-8018-27423250ed5d', '{"packedTrx": "e4d8db704204e4c43ed000000000013015a4199b69a639000000572d3ccdcd019014d64bdd3c9da400000000a8ed32322a9014d64bdd3c9da400408c7a02ea30550008d6e8290000000842414e414e41530942524545442046454500", "signatures": ["SIG_K1_Jz4QMVr4YSzCDqp8KgjnuSJroQCPBAQauqAENFaJWxWNAUYm8nHqiNCPbMxsyaipVecAVzcTooZWsyfV7CYKuh3YBCFiny"]}', '2030-01-01 00:01:40+00', 'final', 1090, 1121, true, NULL, NULL, '2030-01-01 00:01:00+00', '2030-01-01 00:01:15+00', 'payment');
INSERT INTO game.broadcasts VALUES ('a297a214f0f4f8133804437e23c87236820020372155fc46a5215aef742afe9b', NULL, '03dfe4b2-621e-459d-8e48-17dc6f6b398e', '{"packedTrx": "e4d8db704204e4c43ed000000000013015a4199b69a639000000572d3ccdcd0190267378ea3c9da400000000a8ed32322a90267378ea3c9da400408c7a02ea30550008d6e8290000000842414e414e41530942524545442046454500", "signatures": ["SIG_K1_Kd9gosm2aTJqcP9T239nmm9dMUSaRyjt2avFsg9yHEub1uPupL4KyVmfHuA2rFq9BVh7S4xrvm8LMe12wa8PYa8YJAxUG7"]}', '2030-01-01 00:01:40+00', 'final', 1090, 1121, true, NULL, NULL, '2030-01-01 00:01:00+00', '2030-01-01 00:01:15+00', 'payment');
INSERT INTO game.broadcasts VALUES ('fcfc168f53be7817cb8ac2b242352a1be2330f6f47807c590084623317ea29a6', NULL, '09af1baf-b7ce-4a47-89f4-05d5beec9208', '{"packedTrx": "e4d8db704204e4c43ed000000000013015a4199b69a639000000572d3ccdcd010000c853e13c9da400000000a8ed32322a0000c853e13c9da400408c7a02ea30550008d6e8290000000842414e414e41530942524545442046454500", "signatures": ["SIG_K1_K2fWBcGthoXHANtjFA4efzkj3k96K62i45Wuf7EZAu4NisfL5YjfPWqCsrc2Xnb4sXUJFVUYTcUkVid5mrGNy64Eez3qoh"]}', '2030-01-01 00:01:40+00', 'final', 1090, 1121, true, NULL, NULL, '2030-01-01 00:01:00+00', '2030-01-01 00:01:15+00', 'payment');
INSERT INTO game.broadcasts VALUES ('2aee7775ef5e699f1405f81050e1b4e4399c48d00f45e43a8a1a798f5fe55115', NULL, 'c839840e-3b62-4d2e-869b-bff862cbf88f', '{"packedTrx": "16d9db70a604ec60291d00000000013015a4199b69a639000000572d3ccdcd010000006c3a6e6ea200000000a8ed32322a0000006c3a6e6ea200408c7a02ea30550008d6e8290000000842414e414e41530942524545442046454500", "signatures": ["SIG_K1_KdEmFef8ncRBG9MZLXCMJGhhaZUkFroW1JtKQs3YMwA5uEqwjVJbAg1ygmu7vUcTKAuZiFAKTCt4zCt928x5d6HM8VmUBX"]}', '2030-01-01 00:02:30+00', 'final', 1190, 1221, true, NULL, NULL, '2030-01-01 00:01:50+00', '2030-01-01 00:02:05+00', 'payment');
INSERT INTO game.broadcasts VALUES ('a50072991117fe0a41cb08ebf9e1ceb1b5ddc9a31c2c462e980cde0f84095a3e', '83365e46-4641-43c6-8140-60c2f3118a2b', NULL, '{"packedTrx": "f8d8db704204e4c43ed000000000013015a4199b69a639000000572d3ccdcd0190a3361b9b69a639000000000000326d5890a3361b9b69a639000000495d57bbe200bca065010000000842414e414e41533742616e616e6173207769746864726177616c2038333336356534362d343634312d343363362d383134302d36306332663331313861326200", "signatures": ["SIG_K1_Jyx1p4g4j439WygJWELgN7ZjRJproyp99bJigPpNxLzKuGgDfreRsEaMFuy9Xp8GeXMQuAJScAQJWKrbvVzcY3jULHpfGG"]}', '2030-01-01 00:02:00+00', 'live', 1230, 1121, true, NULL, NULL, '2030-01-01 00:01:00+00', '2030-01-01 00:01:15+00', NULL);
INSERT INTO game.broadcasts VALUES ('b7942d19ee5f5629ece30878116571e108488f11e941632660b552b035b47cd5', NULL, 'ba5fe85a-0bc5-4d33-8a7f-338c5329f6f3', '{"packedTrx": "e4d8db704204e4c43ed000000000013015a4199b69a639000000572d3ccdcd01000000495d57bba200000000a8ed32322a000000495d57bba200408c7a02ea30550008d6e8290000000842414e414e41530942524545442046454500", "signatures": ["SIG_K1_Ken62Z7zTbMAgJSMg6wFsvZpdR7iKW3xQmaiXH2neMjsfBCiMzbdT9tQhtDRAKsAkozKGREqo6sYyG4BN3trdw5SzgzHMH"]}', '2030-01-01 00:01:40+00', 'absent', 1189, NULL, false, NULL, NULL, '2030-01-01 00:01:00+00', '2030-01-01 00:01:15+00', 'payment');
INSERT INTO game.broadcasts VALUES ('45cce50aac5eb81b7436c89c7c6044181022df9708b7e9a1aafbb3fc88840888', '6e6ada70-4fa3-4d45-805c-2c1de226b5f3', NULL, '{"packedTrx": "3ed9db70ce04a430f7a4000000000180b3c2d8202769360000c80a6393a7930180f374129b69a639000000000000326d2780f374129b69a6398095340c9b69a639000000009869a639cbb50d000000c853e13c9da400000000", "signatures": ["SIG_K1_K7Znu2g515dCXexMafGb9J7RTv614FpuvQ646xGivJ2mMBzWnha8ZhAeJtxLCMko7mDKcMcgr9uq7G5HEbPRKddxqJ1Wak"]}', '2030-01-01 00:03:10+00', 'live', 1230, 1261, true, NULL, '1099511627802', '2030-01-01 00:02:10+00', '2030-01-01 00:02:25+00', NULL);
INSERT INTO game.broadcasts VALUES ('283285b375f1f1a0fe455cd082aa10cca7582619d6cb6e56583101a48470df60', '15ebe289-3e79-4c67-863e-d078ec575a00', NULL, '{"packedTrx": "3ed9db70ce04a430f7a4000000000180b3c2d8202769360000c80a6393a7930180f374129b69a639000000000000326d2780f374129b69a6398095340c9b69a639000000009869a639cbb50d000000c898c63c9da400000000", "signatures": ["SIG_K1_KVUPJ8MyU819DnhErhRQ95fdWSrECdTgoY7PtWLRoyUEDr6xQtzLQXKzCHwAZLCg4ZEprSQtxfvQyTB4BXFTGbba6CZmVY"]}', '2030-01-01 00:03:10+00', 'live', 1230, NULL, false, NULL, NULL, '2030-01-01 00:02:10+00', '2030-01-01 00:02:11+00', NULL);
INSERT INTO game.broadcasts VALUES ('73b0b152fe28a56b7b17d3a7493bc07229c34d58c0c3daf315a14c1c45d06402', '7a6b041d-1cf4-4f1a-8cb3-a7419a5664c4', NULL, '{"packedTrx": "3ed9db70ce04a430f7a4000000000180b3c2d8202769360000c80a6393a7930180f374129b69a639000000000000326d2780f374129b69a6398095340c9b69a639000000009869a639cbb50d009014d64bdd3c9da400000000", "signatures": ["SIG_K1_KagBob45rwoLhixd8vMmXcAv6ZLBzyxj28YzXxQ8LdUcznfwg7cpiuUL3uKeSSX5BdFGiVbiYADcb25K1jitGvTd4KRLTE"]}', '2030-01-01 00:03:10+00', 'live', 1230, NULL, false, 'The game’s account is out of CPU.', NULL, '2030-01-01 00:02:10+00', '2030-01-01 00:02:11+00', NULL);
INSERT INTO game.broadcasts VALUES ('50429c1fbe6ce8592faa37c185f85b7d8d331be825dae4d3f572524b8c0ccfea', '86699628-a861-4ed9-884b-2b2d07f92491', NULL, '{"packedTrx": "3ed9db70ce04a430f7a400000000013015a4199b69a639000000572d3ccdcd0190a3361b9b69a639000000000000326d5890a3361b9b69a63900000000803c15e600bca065010000000842414e414e41533742616e616e6173207769746864726177616c2038363639393632382d613836312d346564392d383834622d32623264303766393234393100", "signatures": ["SIG_K1_K8XSyHn89nC68PHtKY6ipgfMN6Lh2dNNQGBY16MWjzvvdBnLWY3FGPRJdxhLo1iPCXc2xb4om8kjZ3P4gf5KZxAFEE19HR"]}', '2030-01-01 00:03:10+00', 'live', 1230, 1261, true, NULL, NULL, '2030-01-01 00:02:10+00', '2030-01-01 00:02:25+00', NULL);
INSERT INTO game.broadcasts VALUES ('547dd66dc2ee59b85cbbc5b9c57f224bffbe933cae1249eb7e5f558948fac58f', 'a36e16d3-fa6c-4911-8c7a-22e78c874336', NULL, '{"packedTrx": "3ed9db70ce04a430f7a400000000013015a4199b69a639000000572d3ccdcd0190a3361b9b69a639000000000000326d5890a3361b9b69a6390040c634fa58d5e500bca065010000000842414e414e41533742616e616e6173207769746864726177616c2061333665313664332d666136632d343931312d386337612d32326537386338373433333600", "signatures": ["SIG_K1_KVmUiEVNnp5fE7v7nGuHYkUExxnGBs9qEmHoPwG1L85chtjUoyXbyE9giwn8dyymoHAyTstmfDxQWhLuPDsBqSNe3j3CSS"]}', '2030-01-01 00:03:10+00', 'live', 1230, NULL, false, NULL, NULL, '2030-01-01 00:02:10+00', '2030-01-01 00:02:11+00', NULL);
INSERT INTO game.broadcasts VALUES ('85136966fb09b70bb9f2a045515a4f5e67b600cf1f50246c822d09165ef88f19', '12ff6186-8cfe-4fe6-80e9-542c03fdb45d', NULL, '{"packedTrx": "3ed9db70ce04a430f7a400000000013015a4199b69a639000000572d3ccdcd0190a3361b9b69a639000000000000326d5890a3361b9b69a63900000049d54a6fe200bca065010000000842414e414e41533742616e616e6173207769746864726177616c2031326666363138362d386366652d346665362d383065392d35343263303366646234356400", "signatures": ["SIG_K1_KekgvpmB7jfYnyP7AG4iwURDBAjZ3xLsrxsJ2bokjtRojzE9RpJwCbnTR2mkM7ex3xsMTcSAELxT1LDgaS57522aX2grfd"]}', '2030-01-01 00:03:10+00', 'live', 1230, 1261, true, NULL, NULL, '2030-01-01 00:02:10+00', '2030-01-01 00:02:25+00', NULL);
INSERT INTO game.broadcasts VALUES ('2935b7c32ce3eed2264f9f28bf1b752ea542ff7ea43bbe731ff527a6720e03f9', 'dbbb241b-0192-43b5-8939-1a31f8bedacd', NULL, '{"packedTrx": "3ed9db70ce04a430f7a400000000013015a4199b69a639000000572d3ccdcd0190a3361b9b69a639000000000000326d5890a3361b9b69a6390000004961bdd4e500bca065010000000842414e414e41533742616e616e6173207769746864726177616c2064626262323431622d303139322d343362352d383933392d31613331663862656461636400", "signatures": ["SIG_K1_Jxv8G4Q6f5NpEbLYf4gLvtnd3FfPXdaWZKc5gKiM7CbWrPwP3qHbUAMgeMwdarZWjPE5WqFpLnNAJBBz3dzBx8TLDUeU7G"]}', '2030-01-01 00:03:10+00', 'live', 1230, NULL, false, 'The game’s treasury needs refilling.', NULL, '2030-01-01 00:02:10+00', '2030-01-01 00:02:11+00', NULL);
INSERT INTO game.broadcasts VALUES ('c4a61c4642d26c69186f0fca63a7b29c8bc8d066a0c846cfc614007af4afca5a', '57d88ffc-4848-481b-8e2f-2255a925b923', NULL, '{"packedTrx": "3ed9db70ce04a430f7a400000000013015a4199b69a639000000572d3ccdcd0190a3361b9b69a639000000000000326d5890a3361b9b69a6390000486a3287a7e600bca065010000000842414e414e41533742616e616e6173207769746864726177616c2035376438386666632d343834382d343831622d386532662d32323535613932356239323300", "signatures": ["SIG_K1_K4cJjiJBH3zhXoWprXNjWz8LkjhaHgiyscrxU7yF7PjDEtDYy3483W7Nci7MA9WYu9YkhGvLEAUfHA2YSSBVrWKuK2Wx5v"]}', '2030-01-01 00:03:10+00', 'live', 1230, NULL, false, NULL, NULL, '2030-01-01 00:02:10+00', '2030-01-01 00:02:11+00', NULL);
INSERT INTO game.broadcasts VALUES ('876d4e3f296c101adbadee1c19c32da291069f0284495fb6bd2d186f25ea04f6', 'c2cd3799-37ab-4306-811b-a69e2f1a44c0', NULL, '{"packedTrx": "3ed9db70ce04a430f7a400000000013015a4199b69a639000000572d3ccdcd0190a3361b9b69a639000000000000326d5890a3361b9b69a639000000204f85a7e600bca065010000000842414e414e41533742616e616e6173207769746864726177616c2063326364333739392d333761622d343330362d383131622d61363965326631613434633000", "signatures": ["SIG_K1_Kfk3gj6s4icu8FF47ixeULLe3feF9w7Begjx9jmtZJYo2PxFb8HABhmsodh3YDitPz3SxJJKTBmUQgoESG3zfXHa1fbzEC"]}', '2030-01-01 00:03:10+00', 'live', 1230, NULL, false, NULL, NULL, NULL, '2030-01-01 00:02:14+00', NULL);
INSERT INTO game.broadcasts VALUES ('8d8466abda0e00bb68df624b864669d34670d7fba405bf78aec90ad394b23890', '472f9021-aebf-4e56-83de-c18a360367ae', NULL, '{"packedTrx": "3ed9db70ce04a430f7a400000000013015a4199b69a639000000572d3ccdcd0190a3361b9b69a639000000000000326d5890a3361b9b69a6399014c4264dbdd4e500bca065010000000842414e414e41533742616e616e6173207769746864726177616c2034373266393032312d616562662d346535362d383364652d63313861333630333637616500", "signatures": ["SIG_K1_KjwzS7MYc5ELCwkWpJR6o38E24CN18tTHoWN78K9KPkm765KhKSQio9fxJqVYFd13BhWDfJggLfUDucn85ZWZbdRtwqJ41"]}', '2030-01-01 00:03:10+00', 'live', 1230, NULL, false, NULL, NULL, '2030-01-01 00:02:10+00', '2030-01-01 00:02:11+00', NULL);
INSERT INTO game.broadcasts VALUES ('e77796a9a5ebf1680325c5e0da8835f977e5ab226fdb6b9580b04a19a0549099', NULL, 'aad893fc-87b7-468b-8862-a3dc32b3ba49', '{"packedTrx": "2ad9db70ce04a430f7a400000000013015a4199b69a639000000572d3ccdcd01000000804de74da500000000a8ed32322a000000804de74da500408c7a02ea30550008d6e8290000000842414e414e41530942524545442046454500", "signatures": ["SIG_K1_KcXbnhUF2csy5bdf53HZs6nJmXdhifXkgC6CB2NNhwtn6absqU9jga4Kv1JURxbkBhiLVEXXpv7oWt2B9skg7hJ14HhGiW"]}', '2030-01-01 00:02:50+00', 'live', 1230, 1261, true, NULL, NULL, '2030-01-01 00:02:10+00', '2030-01-01 00:02:25+00', 'payment');
INSERT INTO game.broadcasts VALUES ('33966b5c0b688ed5e1ac3a504d855296c32e87fcc37ebc702e66acbfaa211e98', NULL, '146d169b-5209-44b7-8fec-82f6235a20c1', '{"packedTrx": "2ad9db70ce04a430f7a400000000013015a4199b69a639000000572d3ccdcd010040c634fa58d5a500000000a8ed32322a0040c634fa58d5a500408c7a02ea30550008d6e8290000000842414e414e41530942524545442046454500", "signatures": ["SIG_K1_KeLCVFHf4SBastxCDnSj9RFtaxEo5787xPyVnnEwpRKusEkrKQPwhxkNFWU6EtKhWAhN4TnhNzL9gxfsypFUUQHPPWRdtu"]}', '2030-01-01 00:02:50+00', 'live', 1230, NULL, false, NULL, NULL, '2030-01-01 00:02:10+00', '2030-01-01 00:02:11+00', 'payment');
INSERT INTO game.broadcasts VALUES ('281e4d05daf9472a9d0ba7c7908decf4ccef8c3d7d2d39ce24bbbe1dd196d8a1', NULL, 'fe518c59-9009-4fdf-8bd9-95dbd2e1f3a6', '{"packedTrx": "2ad9db70ce04a430f7a400000000013015a4199b69a639000000572d3ccdcd0100000049d54a6fa200000000a8ed32322a00000049d54a6fa200408c7a02ea30550008d6e8290000000842414e414e41530942524545442046454500", "signatures": ["SIG_K1_JyRzMHnha9ZbPzAieJou1pWnQkbTU2KaAXJWYG624DZo3rFei6XBrbtButKMrekWFHymdPP99v4eCa61cDXhX9Au5rmdY2"]}', '2030-01-01 00:02:50+00', 'live', 1230, 1261, true, NULL, NULL, '2030-01-01 00:02:10+00', '2030-01-01 00:02:25+00', 'payment');
INSERT INTO game.broadcasts VALUES ('9f4addf07cdf3760f1bd9a33e079e9e6ab7adb05e31db0fe236165db3224a6ed', NULL, '61331013-c096-4f42-8849-48d18aaa4f59', '{"packedTrx": "2ad9db70ce04a430f7a400000000013015a4199b69a639000000572d3ccdcd01000000204f85a7a600000000a8ed32322a000000204f85a7a600408c7a02ea30550008d6e8290000000842414e414e41530942524545442046454500", "signatures": ["SIG_K1_KaNKQbj8gHeAJCn7uamDKXXu7BqYeda34BnJBri2kX93Pvy3icBFrD75TLT3TjaSQvjK3HYcm9aVu8tUVbjEuyHs6KAgys"]}', '2030-01-01 00:02:50+00', 'live', 1230, NULL, false, NULL, NULL, NULL, '2030-01-01 00:02:14+00', 'payment');
INSERT INTO game.broadcasts VALUES ('8c58d295e3edc8278bcf875093338424f11d0899b983c0b39ac20bb4da07181f', NULL, 'd4884a77-1910-4d69-8a16-ae5d8a358677', '{"packedTrx": "2ad9db70ce04a430f7a400000000013015a4199b69a639000000572d3ccdcd010000004961bdd4a500000000a8ed32322a0000004961bdd4a500408c7a02ea30550008d6e8290000000842414e414e41530942524545442046454500", "signatures": ["SIG_K1_JvZ9QQ3dxpiiJ36WmTCZu1H8cGVxrnrU2oBK8tdVaZqdwT16Tc7pAUBiepvGe6g6JVMj7sJXBsAkctGiLHTxnwDmG4X5Az"]}', '2030-01-01 00:02:50+00', 'live', 1230, NULL, false, 'billed CPU time (250 us) is greater than the maximum billable CPU time for the transaction (0 us)', NULL, '2030-01-01 00:02:10+00', '2030-01-01 00:02:50+00', 'payment');
INSERT INTO game.broadcasts VALUES ('a8463fb39f809fd2eb6ad812ae11dfdcbee3a2574c79e239ca08d1eac04f3e49', NULL, '0c3f3445-efdb-47e0-8281-13ae713c425f', '{"packedTrx": "2ad9db70ce04a430f7a400000000013015a4199b69a639000000572d3ccdcd01a0b2894961bdd4a500000000a8ed32322aa0b2894961bdd4a500408c7a02ea30550008d6e8290000000842414e414e41530942524545442046454500", "signatures": ["SIG_K1_Jydr6LxvYSjk9HnLrfCPnu7sRoMzoiCtxXwFj7UNF1fAwUJDjHPKZdx9nSZTkGNoegauKmcXsT6FbNfkcapyRLsBxbaCvm"]}', '2030-01-01 00:02:50+00', 'live', 1230, NULL, false, 'billed CPU time (250 us) is greater than the maximum billable CPU time for the transaction (0 us)', NULL, '2030-01-01 00:02:10+00', '2030-01-01 00:02:50+00', 'payment');
INSERT INTO game.broadcasts VALUES ('7454fc90bdb24d1fc9543e40f1ad22e157a3683b70965943194ea41581ef31cd', NULL, NULL, '{"packedTrx": "2ad9db70ce04a430f7a4000000000180b3c2d8202769360000c80a6333af3e010040c634fa58d53d00000000a8ed3232100040c634fa58d53d320000000001000000", "signatures": ["SIG_K1_K32vP2dMFanNWp5mAzo4o2bexcAkaeVBsASvAoVFQqbCWtnZtbfa8GycydHkuzF9aH7bmrXi6KAqdUVos4v5TDKUvPSMme"]}', '2030-01-01 00:02:50+00', 'live', 1200, NULL, false, NULL, NULL, '2030-01-01 00:02:10+00', '2030-01-01 00:02:11+00', 'burn');
INSERT INTO game.broadcasts VALUES ('929cbdd3733824379bad164f22063cfe2439a36f498791718575f88633fb2c1b', NULL, NULL, '{"packedTrx": "2ad9db70ce04a430f7a4000000000180b3c2d8202769360000c80a6333af3e01000000204f85a73e00000000a8ed323210000000204f85a73e330000000001000000", "signatures": ["SIG_K1_KVyRWwUnNZ82RqwpjZRfZr8RXKMVaxrakka5csPeQFVaPLhNntaTx1pxKY6tySvYCaktJjQqWLNiG3957RFQgGn3n16WHo"]}', '2030-01-01 00:02:50+00', 'live', 1200, NULL, false, NULL, NULL, NULL, '2030-01-01 00:02:14+00', 'burn');
INSERT INTO game.chain_facts VALUES ('template bananasgames 898533', '{"name": "Baron Banana-Land", "rarity": "Common", "schema": "land", "burnable": true}', '2030-01-01 00:00:00+00');
INSERT INTO game.chain_facts VALUES ('template bananasgames 898507', '{"name": "Cosmic Banana", "rarity": "Mythic", "schema": "banana", "burnable": true}', '2030-01-01 00:00:00+00');
INSERT INTO game.chain_facts VALUES ('treasury cover', '{"owed": 40, "balance": 79999940, "covered": true, "owed_units": "4000000000", "balance_units": "7999994000000000"}', '2030-01-01 00:01:00+00');
INSERT INTO game.chain_facts VALUES ('template bananasgames 898504', '{"name": "Captain Banana", "rarity": "Rare", "schema": "banana", "burnable": true}', '2030-01-01 00:00:00+00');
INSERT INTO game.chain_facts VALUES ('position', '{"head": {"id": "000004ec3f223ba317ffa147f34d243a9f91dab5f7354ad3543d4100fb2c68aa", "time": 1893456130000, "number": 1260}, "final": {"id": "000004ceab62bfffa430f7a402fb087c5658f8b34bc585dbc08c98a232049778", "time": 1893456115000, "number": 1230}, "chainId": "babababababababababababababababababababababababababababababababa", "oldestBlock": 1}', '2030-01-01 00:02:10+00');
INSERT INTO game.chain_facts VALUES ('oldest block', '1', '2030-01-01 00:02:10+00');
INSERT INTO game.chain_facts VALUES ('set-up bananasgames bananasmints bananastoken', 'true', '2030-01-01 00:02:10+00');
INSERT INTO game.chain_facts VALUES ('minter bananasmints@hot PUB_K1_8G6QffpK9N1Mr1YAfBqFCC9QTs7cf1nvvxWFRWew8hWB3eVGdv', '190100', '2030-01-01 00:02:10+00');
INSERT INTO game.chain_facts VALUES ('supply bananasgames 898507', 'null', '2030-01-01 00:02:10+00');
INSERT INTO game.controls VALUES (true, false, false, false, NULL, '2026-12-31 07:40:31.14325+00');
INSERT INTO game.follower VALUES (true, '{"burn": "1893456000000", "block": 1090}', 1090, 1090, '2030-01-01 00:01:00+00');
INSERT INTO game.health VALUES (true, '2030-01-01 00:01:00+00', '2030-01-01 00:01:00+00', '[{"ok": true, "name": "follower", "since": null, "title": "Block follower", "problem": null, "is_advice": false}, {"ok": true, "name": "jobs", "since": null, "title": "Withdrawals and mints", "problem": null, "is_advice": false}, {"ok": true, "name": "old_blocks", "since": null, "title": "The hosts'' oldest block", "problem": null, "is_advice": false}, {"ok": true, "name": "orders", "since": null, "title": "Paid orders", "problem": null, "is_advice": false}, {"ok": true, "name": "pool", "since": null, "title": "Reward pool", "problem": null, "is_advice": true}, {"ok": true, "name": "releases", "since": null, "title": "Releases", "problem": null, "is_advice": false}, {"ok": true, "name": "resources", "since": null, "title": "CPU and RAM", "problem": null, "is_advice": false}, {"ok": true, "name": "steps", "since": null, "title": "The worker''s steps", "problem": null, "is_advice": false}, {"ok": true, "name": "transfers", "since": null, "title": "NFT transfers", "problem": null, "is_advice": false}, {"ok": true, "name": "treasury", "since": null, "title": "Treasury", "problem": null, "is_advice": false}, {"ok": true, "name": "unknown_payouts", "since": null, "title": "Unknown payouts", "problem": null, "is_advice": false}]', '{}');
INSERT INTO game.jobs VALUES ('e815b1f2-1836-4cbf-8487-18f80e473336', 'withdrawal', 'wdone', 6000000000, NULL, NULL, 'done', 1, false, NULL, '2030-01-01 00:00:00+00', '2030-01-01 00:00:04+00', '2030-01-01 00:00:16+00', NULL, NULL);
INSERT INTO game.jobs VALUES ('6fc7ba6a-e2ac-47ab-8f06-f90f0266629d', 'mint', 'odone', 180000000000, '0471adc5-ba10-4e09-8570-c0658bfc668e', 898507, 'done', 1, false, NULL, '2030-01-01 00:00:28+00', '2030-01-01 00:00:32+00', '2030-01-01 00:00:44+00', '1099511627783', NULL);
INSERT INTO game.jobs VALUES ('83365e46-4641-43c6-8140-60c2f3118a2b', 'withdrawal', 'wexpired', 6000000000, NULL, NULL, 'pending', 1, false, NULL, '2030-01-01 00:01:00+00', '2030-01-01 00:01:04+00', NULL, NULL, NULL);
INSERT INTO game.jobs VALUES ('1f721151-f8c8-46ec-8256-3c4f0e333ba3', 'mint', 'omintunsignd', 180000000000, '03dfe4b2-621e-459d-8e48-17dc6f6b398e', 898507, 'pending', 0, false, NULL, '2030-01-01 00:02:10+00', '2030-01-01 00:02:10+00', NULL, NULL, NULL);
INSERT INTO game.jobs VALUES ('6e6ada70-4fa3-4d45-805c-2c1de226b5f3', 'mint', 'omintsent', 180000000000, '09af1baf-b7ce-4a47-89f4-05d5beec9208', 898507, 'pending', 1, false, NULL, '2030-01-01 00:02:10+00', '2030-01-01 00:02:14+00', NULL, NULL, NULL);
INSERT INTO game.jobs VALUES ('15ebe289-3e79-4c67-863e-d078ec575a00', 'mint', 'omintlost', 180000000000, 'eebbd4a9-0a39-4c8b-86b7-de1743507dc2', 898507, 'pending', 1, false, 'WAX is not answering. We keep trying.', '2030-01-01 00:02:10+00', '2030-01-01 00:02:14+00', NULL, NULL, NULL);
INSERT INTO game.jobs VALUES ('7a6b041d-1cf4-4f1a-8cb3-a7419a5664c4', 'mint', 'omintrefused', 180000000000, '8115c260-7f19-46bd-8018-27423250ed5d', 898507, 'pending', 1, false, 'The game’s account is out of CPU. We keep trying.', '2030-01-01 00:02:10+00', '2030-01-01 00:02:14+00', NULL, NULL, NULL);
INSERT INTO game.jobs VALUES ('86699628-a861-4ed9-884b-2b2d07f92491', 'withdrawal', 'wsent', 6000000000, NULL, NULL, 'pending', 1, false, NULL, '2030-01-01 00:02:10+00', '2030-01-01 00:02:14+00', NULL, NULL, NULL);
INSERT INTO game.jobs VALUES ('a36e16d3-fa6c-4911-8c7a-22e78c874336', 'withdrawal', 'wreplylost', 6000000000, NULL, NULL, 'pending', 1, false, 'WAX is not answering. We keep trying.', '2030-01-01 00:02:10+00', '2030-01-01 00:02:14+00', NULL, NULL, NULL);
INSERT INTO game.jobs VALUES ('12ff6186-8cfe-4fe6-80e9-542c03fdb45d', 'withdrawal', 'wdropped', 6000000000, NULL, NULL, 'pending', 1, false, NULL, '2030-01-01 00:02:10+00', '2030-01-01 00:02:14+00', NULL, NULL, NULL);
INSERT INTO game.jobs VALUES ('dbbb241b-0192-43b5-8939-1a31f8bedacd', 'withdrawal', 'wrefused', 6000000000, NULL, NULL, 'pending', 1, false, 'The game’s treasury needs refilling. We keep trying.', '2030-01-01 00:02:10+00', '2030-01-01 00:02:14+00', NULL, NULL, NULL);
INSERT INTO game.jobs VALUES ('57d88ffc-4848-481b-8e2f-2255a925b923', 'withdrawal', 'wunsigned', 6000000000, NULL, NULL, 'pending', 1, false, 'WAX is not answering. We keep trying.', '2030-01-01 00:02:10+00', '2030-01-01 00:02:14+00', NULL, NULL, NULL);
INSERT INTO game.jobs VALUES ('c2cd3799-37ab-4306-811b-a69e2f1a44c0', 'withdrawal', 'wunsent', 6000000000, NULL, NULL, 'pending', 1, false, NULL, '2030-01-01 00:02:10+00', '2030-01-01 00:02:14+00', NULL, NULL, NULL);
INSERT INTO game.jobs VALUES ('472f9021-aebf-4e56-83de-c18a360367ae', 'withdrawal', 'wrefundasked', 6000000000, NULL, NULL, 'pending', 1, true, 'WAX is not answering. We keep trying.', '2030-01-01 00:02:10+00', '1970-01-01 00:00:00+00', NULL, NULL, NULL);
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (1, '@treasury', 'wdone', 10000000000, 'import', NULL, '2030-01-01 00:00:00+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (2, 'wdone', '@outbox', 6000000000, 'withdrawal', 'e815b1f2-1836-4cbf-8487-18f80e473336', '2030-01-01 00:00:00+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (3, '@outbox', '@treasury', 6000000000, 'payout', 'e815b1f2-1836-4cbf-8487-18f80e473336', '2030-01-01 00:00:00+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (4, '@treasury', 'wexpired', 10000000000, 'import', NULL, '2030-01-01 00:01:00+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (5, 'wexpired', '@outbox', 6000000000, 'withdrawal', '83365e46-4641-43c6-8140-60c2f3118a2b', '2030-01-05 00:00:00+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (6, '@treasury', 'wsent', 10000000000, 'import', NULL, '2030-01-01 00:02:10+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (7, 'wsent', '@outbox', 6000000000, 'withdrawal', '86699628-a861-4ed9-884b-2b2d07f92491', '2030-01-05 00:00:00+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (8, '@treasury', 'wreplylost', 10000000000, 'import', NULL, '2030-01-01 00:02:10+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (9, 'wreplylost', '@outbox', 6000000000, 'withdrawal', 'a36e16d3-fa6c-4911-8c7a-22e78c874336', '2030-01-05 00:00:00+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (10, '@treasury', 'wdropped', 10000000000, 'import', NULL, '2030-01-01 00:02:10+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (11, 'wdropped', '@outbox', 6000000000, 'withdrawal', '12ff6186-8cfe-4fe6-80e9-542c03fdb45d', '2030-01-05 00:00:00+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (12, '@treasury', 'wrefused', 10000000000, 'import', NULL, '2030-01-01 00:02:10+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (13, 'wrefused', '@outbox', 6000000000, 'withdrawal', 'dbbb241b-0192-43b5-8939-1a31f8bedacd', '2030-01-05 00:00:00+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (14, '@treasury', 'wunsigned', 10000000000, 'import', NULL, '2030-01-01 00:02:10+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (15, 'wunsigned', '@outbox', 6000000000, 'withdrawal', '57d88ffc-4848-481b-8e2f-2255a925b923', '2030-01-05 00:00:00+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (16, '@treasury', 'wunsent', 10000000000, 'import', NULL, '2030-01-01 00:02:10+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (17, 'wunsent', '@outbox', 6000000000, 'withdrawal', 'c2cd3799-37ab-4306-811b-a69e2f1a44c0', '2030-01-05 00:00:00+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (18, '@treasury', 'wrefundasked', 10000000000, 'import', NULL, '2030-01-01 00:02:10+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (19, 'wrefundasked', '@outbox', 6000000000, 'withdrawal', '472f9021-aebf-4e56-83de-c18a360367ae', '2030-01-05 00:00:00+00');
INSERT INTO game.orders OVERRIDING SYSTEM VALUE VALUES ('0471adc5-ba10-4e09-8570-c0658bfc668e', 1, 'odone', 'breed', 180000000000, '{"parentA": "1099511627779", "parentB": "1099511627780", "rarityA": "mythic", "rarityB": "mythic"}', '{898507}', 'eb1d3ea63968b796135cf992af4b0d74daff761dbbd744e77a7a93cd4c872d61', 24, 970, '2030-01-01 00:00:00+00', '2030-01-01 00:00:00+00', '2030-01-01 00:15:00+00', 'decided', NULL, 'feead3a0ed39e8c3b743db3406090b0c1063f3f722a414e17fff2fde139a6ca9', 1001, '2030-01-01 00:00:00+00', '0000040117e40cbb617e706e05be5553f98289a204dc11fe0e2b31ab30f3b1af', 3228, 'mythic', true, 1, '[{"rolls": 10000, "rarity": "mythic", "template_id": 898507}]', 'bca82c32a02695e8c48bead43f288951b210e716e8265f1616e25c631d964024');
INSERT INTO game.orders OVERRIDING SYSTEM VALUE VALUES ('c839840e-3b62-4d2e-869b-bff862cbf88f', 7, 'odrawing', 'breed', 180000000000, '{"parentA": "1099511627799", "parentB": "1099511627800", "rarityA": "mythic", "rarityB": "mythic"}', '{898507}', '0f59bc44e7f113609e62ac44d81a870cb23ad982c23c6de5d353f53c3756f240', 24, 1190, '2030-01-01 00:01:50+00', '2030-01-01 00:01:50+00', '2030-01-01 00:16:50+00', 'paid', NULL, '2aee7775ef5e699f1405f81050e1b4e4399c48d00f45e43a8a1a798f5fe55115', 1221, '2030-01-05 00:00:00+00', NULL, NULL, NULL, true, 1, '[{"rolls": 10000, "rarity": "mythic", "template_id": 898507}]', 'c7934fec171fc54858f1b32f6f38fd1e6747fab9a598eaa3479d98c08c1f88a8');
INSERT INTO game.orders OVERRIDING SYSTEM VALUE VALUES ('09af1baf-b7ce-4a47-89f4-05d5beec9208', 3, 'omintsent', 'breed', 180000000000, '{"parentA": "1099511627787", "parentB": "1099511627788", "rarityA": "mythic", "rarityB": "mythic"}', '{898507}', '109473d1970e05fb6931614ba81678f2c56506ecb29230527637884016e6f57e', 24, 1090, '2030-01-01 00:01:00+00', '2030-01-01 00:01:00+00', '2030-01-01 00:16:00+00', 'decided', NULL, 'fcfc168f53be7817cb8ac2b242352a1be2330f6f47807c590084623317ea29a6', 1121, '2030-01-05 00:00:00+00', '00000479ac3521f3fb76d3c3ff105c3057a680fd73be458a5149fe047431e5a1', 4036, 'mythic', true, 1, '[{"rolls": 10000, "rarity": "mythic", "template_id": 898507}]', '23b7e21ac72a55aa4b3e18a4142f7da19a04860dc51022271e99e651d6597b6b');
INSERT INTO game.orders OVERRIDING SYSTEM VALUE VALUES ('eebbd4a9-0a39-4c8b-86b7-de1743507dc2', 4, 'omintlost', 'breed', 180000000000, '{"parentA": "1099511627790", "parentB": "1099511627791", "rarityA": "mythic", "rarityB": "mythic"}', '{898507}', '82b9a5c9c41c061563c60f70520c576c434994cb52b1d49e3777ce41aa935739', 24, 1090, '2030-01-01 00:01:00+00', '2030-01-01 00:01:00+00', '2030-01-01 00:16:00+00', 'decided', NULL, '2ea703b643855195264aa0d35a8f9cf9d93e03e7586167be48a3d0b912ab8bbf', 1121, '2030-01-05 00:00:00+00', '00000479ac3521f3fb76d3c3ff105c3057a680fd73be458a5149fe047431e5a1', 2023, 'mythic', true, 1, '[{"rolls": 10000, "rarity": "mythic", "template_id": 898507}]', '5a95a44202b7e653dd0190190e5f49af454842346b8cc37fd43c141dca26a869');
INSERT INTO game.orders OVERRIDING SYSTEM VALUE VALUES ('8115c260-7f19-46bd-8018-27423250ed5d', 5, 'omintrefused', 'breed', 180000000000, '{"parentA": "1099511627793", "parentB": "1099511627794", "rarityA": "mythic", "rarityB": "mythic"}', '{898507}', 'e9ed004add4014f66a5bb88de62e4da1e2ed65eb6c37d4708064d90fe01413e3', 24, 1090, '2030-01-01 00:01:00+00', '2030-01-01 00:01:00+00', '2030-01-01 00:16:00+00', 'decided', NULL, '43a5a7c9c08287f73f0ec408b42a64e6bb78de7f3c80f878925afd6392cc2053', 1121, '2030-01-05 00:00:00+00', '00000479ac3521f3fb76d3c3ff105c3057a680fd73be458a5149fe047431e5a1', 1012, 'mythic', true, 1, '[{"rolls": 10000, "rarity": "mythic", "template_id": 898507}]', '5336b4cfc48bc1872fb6af97dbee3e1872c57eb98fcb94211633c3738301ae5a');
INSERT INTO game.orders OVERRIDING SYSTEM VALUE VALUES ('03dfe4b2-621e-459d-8e48-17dc6f6b398e', 6, 'omintunsignd', 'breed', 180000000000, '{"parentA": "1099511627796", "parentB": "1099511627797", "rarityA": "mythic", "rarityB": "mythic"}', '{898507}', '3f67095d3fd098f7554977f3f6e46c81ba7a75d8c32e68439b279cefa66339e9', 24, 1090, '2030-01-01 00:01:00+00', '2030-01-01 00:01:00+00', '2030-01-01 00:16:00+00', 'decided', NULL, 'a297a214f0f4f8133804437e23c87236820020372155fc46a5215aef742afe9b', 1121, '2030-01-05 00:00:00+00', '00000479ac3521f3fb76d3c3ff105c3057a680fd73be458a5149fe047431e5a1', 7379, 'mythic', true, 1, '[{"rolls": 10000, "rarity": "mythic", "template_id": 898507}]', '97190d2223813003866ae9dc2fe2b5381e6dbc35f2b013fe32e20f5170b7b887');
INSERT INTO game.orders OVERRIDING SYSTEM VALUE VALUES ('ba5fe85a-0bc5-4d33-8a7f-338c5329f6f3', 2, 'oexpired', 'breed', 180000000000, '{"parentA": "1099511627784", "parentB": "1099511627785", "rarityA": "mythic", "rarityB": "mythic"}', '{898507}', '0be1e1171278040c86fbcc5317dd398f49272c7916af46473f74c4c10be68630', 24, 1090, '2030-01-01 00:01:00+00', '2030-01-01 00:01:00+00', '2030-01-01 00:16:00+00', 'open', 'The payment never became final, so nothing was paid. You can sign it again.', NULL, NULL, NULL, NULL, NULL, NULL, true, 1, '[{"rolls": 10000, "rarity": "mythic", "template_id": 898507}]', '793f85aeda140defcfc9f7321cc52998714f9b71a9b7bd8462af0ee2d9d84aa8');
INSERT INTO game.orders OVERRIDING SYSTEM VALUE VALUES ('02cbe2bd-a0ac-4543-822f-508b715557b6', 8, 'oopen', 'breed', 180000000000, '{"parentA": "1099511627804", "parentB": "1099511627805", "rarityA": "mythic", "rarityB": "mythic"}', '{898507}', '305967608b3c21c7fe0fa3d221a9b0ccec43e2add2953899f8d49e845a4cd0d3', 24, 1230, '2030-01-01 00:02:10+00', '2030-01-01 00:02:10+00', '2030-01-01 00:17:10+00', 'open', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 1, '[{"rolls": 10000, "rarity": "mythic", "template_id": 898507}]', '5476d0059fbb71f78d947ee61b8902d714910b1b270fbe502cbbf9ec11bdff2a');
INSERT INTO game.orders OVERRIDING SYSTEM VALUE VALUES ('aad893fc-87b7-468b-8862-a3dc32b3ba49', 9, 'opaying', 'breed', 180000000000, '{"parentA": "1099511627807", "parentB": "1099511627808", "rarityA": "mythic", "rarityB": "mythic"}', '{898507}', '73218531d10f58b2ef30cd4d13e8c71874a0c8ecea5541394482db6c9a16543b', 24, 1230, '2030-01-01 00:02:10+00', '2030-01-01 00:02:10+00', '2030-01-01 00:17:10+00', 'paying', NULL, 'e77796a9a5ebf1680325c5e0da8835f977e5ab226fdb6b9580b04a19a0549099', NULL, '2030-01-05 00:00:00+00', NULL, NULL, NULL, true, 1, '[{"rolls": 10000, "rarity": "mythic", "template_id": 898507}]', 'aa08627de604b488b6f35dc35bf6ee74d6088f01788ddca8d14070b16cbb85ce');
INSERT INTO game.orders OVERRIDING SYSTEM VALUE VALUES ('146d169b-5209-44b7-8fec-82f6235a20c1', 10, 'oreplylost', 'breed', 180000000000, '{"parentA": "1099511627810", "parentB": "1099511627811", "rarityA": "mythic", "rarityB": "mythic"}', '{898507}', '0e44d2b0431805f3e22225b0a271615f0ddaf899b0e5a2b5c73008c349a9d500', 24, 1230, '2030-01-01 00:02:10+00', '2030-01-01 00:02:10+00', '2030-01-01 00:17:10+00', 'paying', NULL, '33966b5c0b688ed5e1ac3a504d855296c32e87fcc37ebc702e66acbfaa211e98', NULL, '2030-01-05 00:00:00+00', NULL, NULL, NULL, true, 1, '[{"rolls": 10000, "rarity": "mythic", "template_id": 898507}]', '509e045a4a9722729d0be8e4e10422be8c5683db57cb739728369588df8b7ea7');
INSERT INTO game.orders OVERRIDING SYSTEM VALUE VALUES ('fe518c59-9009-4fdf-8bd9-95dbd2e1f3a6', 11, 'odropped', 'breed', 180000000000, '{"parentA": "1099511627813", "parentB": "1099511627814", "rarityA": "mythic", "rarityB": "mythic"}', '{898507}', 'c2411eb8413136256c08f39b13fd7ad8509021359c1c562003b6fc2faa0a31c5', 24, 1230, '2030-01-01 00:02:10+00', '2030-01-01 00:02:10+00', '2030-01-01 00:17:10+00', 'paying', NULL, '281e4d05daf9472a9d0ba7c7908decf4ccef8c3d7d2d39ce24bbbe1dd196d8a1', NULL, '2030-01-05 00:00:00+00', NULL, NULL, NULL, true, 1, '[{"rolls": 10000, "rarity": "mythic", "template_id": 898507}]', '359f577b09f68e65cd700787704cd1031128d78c65a2140de51d11129d32a971');
INSERT INTO game.orders OVERRIDING SYSTEM VALUE VALUES ('61331013-c096-4f42-8849-48d18aaa4f59', 12, 'ounsent', 'breed', 180000000000, '{"parentA": "1099511627816", "parentB": "1099511627817", "rarityA": "mythic", "rarityB": "mythic"}', '{898507}', '41b14985d055180028ad145e4c407d6f5cffeb831b9fc14c08daff39fe39bcdf', 24, 1230, '2030-01-01 00:02:10+00', '2030-01-01 00:02:10+00', '2030-01-01 00:17:10+00', 'paying', NULL, '9f4addf07cdf3760f1bd9a33e079e9e6ab7adb05e31db0fe236165db3224a6ed', NULL, '2030-01-05 00:00:00+00', NULL, NULL, NULL, true, 1, '[{"rolls": 10000, "rarity": "mythic", "template_id": 898507}]', '192e7775e852627a101cff12aba984973ba1b0f83dbb068bba32c5acf50b1d7e');
INSERT INTO game.orders OVERRIDING SYSTEM VALUE VALUES ('d4884a77-1910-4d69-8a16-ae5d8a358677', 13, 'orefused', 'breed', 180000000000, '{"parentA": "1099511627819", "parentB": "1099511627820", "rarityA": "mythic", "rarityB": "mythic"}', '{898507}', '78cd5cae8928b4fada4111b5d815564a8c432a3adef34ab052caf57e80f40512', 24, 1230, '2030-01-01 00:02:10+00', '2030-01-01 00:02:10+00', '2030-01-01 00:17:10+00', 'open', 'Your account is out of CPU. Stake or power up WAX for CPU, then try again.', NULL, NULL, NULL, NULL, NULL, NULL, true, 1, '[{"rolls": 10000, "rarity": "mythic", "template_id": 898507}]', '975ad1577dadef51ee528eb139ad075341aa3e53a8ecc39dea3b6b35ce172883');
INSERT INTO game.orders OVERRIDING SYSTEM VALUE VALUES ('0c3f3445-efdb-47e0-8281-13ae713c425f', 14, 'orefusedlate', 'breed', 180000000000, '{"parentA": "1099511627822", "parentB": "1099511627823", "rarityA": "mythic", "rarityB": "mythic"}', '{898507}', 'd8db8844866a71f2d905f8207defb33e1497b8cee3300cac76a339b3e2bc591a', 24, 1230, '2030-01-01 00:02:10+00', '2030-01-01 00:02:10+00', '2030-01-01 00:17:10+00', 'open', 'Your account is out of CPU. Stake or power up WAX for CPU, then try again.', NULL, NULL, NULL, NULL, NULL, NULL, true, 1, '[{"rolls": 10000, "rarity": "mythic", "template_id": 898507}]', 'a0d5e97c4a21466802f6fa38d9cc939e88a0b17528db1036b32ed55dcbe4f037');
INSERT INTO game.payout_checks VALUES ('withdrawal', '2030-01-01 00:00:00.5+00', '2030-01-01 00:02:10+00', '1970-01-01 00:00:00+00');
INSERT INTO game.payout_checks VALUES ('mint', '2030-01-01 00:00:28.5+00', '2030-01-01 00:02:10+00', '1970-01-01 00:00:00+00');
INSERT INTO game.pool VALUES (true, 0, 3, 0, 0, 1799999999997, 1893456000, 1893456000000000000000000000, 0, 0, 0, 0);
INSERT INTO game.rate_limits VALUES ('calls:account:sdoubted', 31557601, 1);
INSERT INTO game.rate_limits VALUES ('calls:account:wexpired', 31557601, 1);
INSERT INTO game.rate_limits VALUES ('calls:account:oexpired', 31557601, 2);
INSERT INTO game.rate_limits VALUES ('calls:account:omintsent', 31557601, 2);
INSERT INTO game.rate_limits VALUES ('calls:account:omintlost', 31557601, 2);
INSERT INTO game.rate_limits VALUES ('calls:account:omintrefused', 31557601, 2);
INSERT INTO game.rate_limits VALUES ('calls:account:omintunsignd', 31557601, 2);
INSERT INTO game.rate_limits VALUES ('calls:account:odrawing', 31557601, 2);
INSERT INTO game.rate_limits VALUES ('calls:account:wsent', 31557602, 1);
INSERT INTO game.rate_limits VALUES ('calls:account:wreplylost', 31557602, 1);
INSERT INTO game.rate_limits VALUES ('calls:account:wdropped', 31557602, 1);
INSERT INTO game.rate_limits VALUES ('calls:account:wrefused', 31557602, 1);
INSERT INTO game.rate_limits VALUES ('calls:account:wunsigned', 31557602, 1);
INSERT INTO game.rate_limits VALUES ('calls:account:wunsent', 31557602, 1);
INSERT INTO game.rate_limits VALUES ('calls:account:wrefundasked', 31557602, 1);
INSERT INTO game.rate_limits VALUES ('calls:account:oopen', 31557602, 1);
INSERT INTO game.rate_limits VALUES ('calls:account:opaying', 31557602, 2);
INSERT INTO game.rate_limits VALUES ('calls:account:oreplylost', 31557602, 2);
INSERT INTO game.rate_limits VALUES ('calls:account:odropped', 31557602, 2);
INSERT INTO game.rate_limits VALUES ('calls:account:ounsent', 31557602, 2);
INSERT INTO game.rate_limits VALUES ('calls:account:orefused', 31557602, 2);
INSERT INTO game.rate_limits VALUES ('calls:account:orefusedlate', 31557602, 2);
INSERT INTO game.rate_limits VALUES ('calls:account:bdrawn', 31557602, 1);
INSERT INTO game.rate_limits VALUES ('calls:account:breplylost', 31557602, 2);
INSERT INTO game.rate_limits VALUES ('calls:account:bunsent', 31557602, 2);
INSERT INTO game.rates VALUES (0, 1000000000000000000, 0);
INSERT INTO game.request_horizon VALUES (true, '-infinity');
INSERT INTO game.requests VALUES ('wdone', 'first', '7163def15b433e31b96b1bb1a566c5733d0233e3dd74a840be44e1de78e68292', '{"jobId":"e815b1f2-1836-4cbf-8487-18f80e473336"}', '2030-01-01 00:00:00+00', '{"item_id":"e815b1f2-1836-4cbf-8487-18f80e473336"}');
INSERT INTO game.requests VALUES ('wexpired', 'first', 'c46d7f9022b4670cd08cc7d526546227e9fdd5d4f374ab57efe6b1b9f16a3226', '{"jobId":"83365e46-4641-43c6-8140-60c2f3118a2b"}', '2030-01-01 00:01:00+00', '{"item_id":"83365e46-4641-43c6-8140-60c2f3118a2b"}');
INSERT INTO game.requests VALUES ('wsent', 'first', 'a3960ea6d764a6adbe493587ac6f7bd47214c6c4c6ecb3b4e3a937b402ccf6e6', '{"jobId":"86699628-a861-4ed9-884b-2b2d07f92491"}', '2030-01-01 00:02:10+00', '{"item_id":"86699628-a861-4ed9-884b-2b2d07f92491"}');
INSERT INTO game.requests VALUES ('wreplylost', 'first', '9e3a9a49018c7799c14989e054c037295bb09219269a6b1dc944103c2db3db46', '{"jobId":"a36e16d3-fa6c-4911-8c7a-22e78c874336"}', '2030-01-01 00:02:10+00', '{"item_id":"a36e16d3-fa6c-4911-8c7a-22e78c874336"}');
INSERT INTO game.requests VALUES ('wdropped', 'first', '3cce507533ba80c2d246f151b948f7ec9501928aacc0101b7d48b5a06e98d2a7', '{"jobId":"12ff6186-8cfe-4fe6-80e9-542c03fdb45d"}', '2030-01-01 00:02:10+00', '{"item_id":"12ff6186-8cfe-4fe6-80e9-542c03fdb45d"}');
INSERT INTO game.requests VALUES ('wrefused', 'first', 'b426e0321c7bfded16fe300b691d932b75148188295c3cfe6ad44199bff13e90', '{"jobId":"dbbb241b-0192-43b5-8939-1a31f8bedacd"}', '2030-01-01 00:02:10+00', '{"item_id":"dbbb241b-0192-43b5-8939-1a31f8bedacd"}');
INSERT INTO game.requests VALUES ('wunsigned', 'first', 'd86d7a84e7b5a9098768e994cd106679f85a237dbcd92a40294a513b413e5851', '{"jobId":"57d88ffc-4848-481b-8e2f-2255a925b923"}', '2030-01-01 00:02:10+00', '{"item_id":"57d88ffc-4848-481b-8e2f-2255a925b923"}');
INSERT INTO game.requests VALUES ('wunsent', 'first', '59501eec0fa1f0512c4774e3096c71d7394739cc6aae6a245e5275b73b9aff16', '{"jobId":"c2cd3799-37ab-4306-811b-a69e2f1a44c0"}', '2030-01-01 00:02:10+00', '{"item_id":"c2cd3799-37ab-4306-811b-a69e2f1a44c0"}');
INSERT INTO game.requests VALUES ('wrefundasked', 'first', '13527a75ac16bec17947f17e4a5dfd063f9b57ebe8e7ecbe82fbfcce70df258a', '{"jobId":"472f9021-aebf-4e56-83de-c18a360367ae"}', '2030-01-01 00:02:10+00', '{"item_id":"472f9021-aebf-4e56-83de-c18a360367ae"}');
INSERT INTO game.roulette_draws VALUES ('e2221ce1-a787-44a0-82fb-c5877cfa9a7f', 'bburned', '{"name": "Captain Banana", "type": "nft", "rarity": "rare", "asset_id": "1099511627782", "template_id": 898504}', '{"data": {"asset_id": "1099511627782", "asset_owner": "bburned"}, "name": "burnasset", "account": "atomicassets", "authorization": [{"actor": "bburned", "permission": "active"}]}', '2030-01-01 00:10:00+00', 'burned', 'fb2db03538caf8c4efed7bbaab373159a5204c15f0b55e55a61b61b24288e60e', NULL, 1);
INSERT INTO game.roulette_draws VALUES ('93e07433-29d0-4e24-8a8d-71e461ec662a', 'bdrawn', '{"name": "Captain Banana", "type": "nft", "rarity": "rare", "asset_id": "1099511627825", "template_id": 898504}', '{"data": {"asset_id": "1099511627825", "asset_owner": "bdrawn"}, "name": "burnasset", "account": "atomicassets", "authorization": [{"actor": "bdrawn", "permission": "active"}]}', '2030-01-01 00:12:10+00', 'drawn', NULL, NULL, 2);
INSERT INTO game.roulette_draws VALUES ('d55f2e57-507f-4606-8aa2-cbcd9b88d7a8', 'breplylost', '{"name": "Captain Banana", "type": "nft", "rarity": "rare", "asset_id": "1099511627826", "template_id": 898504}', '{"data": {"asset_id": "1099511627826", "asset_owner": "breplylost"}, "name": "burnasset", "account": "atomicassets", "authorization": [{"actor": "breplylost", "permission": "active"}]}', '2030-01-01 00:12:10+00', 'sent', '7454fc90bdb24d1fc9543e40f1ad22e157a3683b70965943194ea41581ef31cd', NULL, 3);
INSERT INTO game.roulette_draws VALUES ('8740d8d5-199e-487e-8d70-88a069066cf3', 'bunsent', '{"name": "Captain Banana", "type": "nft", "rarity": "rare", "asset_id": "1099511627827", "template_id": 898504}', '{"data": {"asset_id": "1099511627827", "asset_owner": "bunsent"}, "name": "burnasset", "account": "atomicassets", "authorization": [{"actor": "bunsent", "permission": "active"}]}', '2030-01-01 00:12:10+00', 'sent', '929cbdd3733824379bad164f22063cfe2439a36f498791718575f88633fb2c1b', NULL, 4);
INSERT INTO game.rules VALUES (1, '{"odds": {"epic": {"children": {"epic": 65, "rare": 25, "common": 2, "uncommon": 8}, "mint_chance": 65}, "rare": {"children": {"rare": 70, "common": 5, "uncommon": 25}, "mint_chance": 55}, "common": {"children": {"common": 100}, "mint_chance": 35}, "mythic": {"children": {"epic": 10, "rare": 4, "mythic": 55, "uncommon": 1, "legendary": 30}, "mint_chance": 85}, "uncommon": {"children": {"common": 20, "uncommon": 80}, "mint_chance": 45}, "legendary": {"children": {"epic": 25, "rare": 10, "common": 1, "uncommon": 4, "legendary": 60}, "mint_chance": 75}, "two_mythics": {"children": {"mythic": 100}, "mint_chance": 100}}, "templates": {"land": {"epic": 898536, "rare": 898535, "common": 898533, "mythic": 898538, "uncommon": 898534, "legendary": 898537}, "pass": 898488, "children": {"epic": 898508, "rare": 898504, "common": 898502, "mythic": 898507, "uncommon": 898503, "legendary": 898506}}, "breed_fees": {"epic": 800, "rare": 500, "common": 250, "mythic": 1800, "uncommon": 350, "legendary": 1200}, "pass_price": 8000, "cooldown_hours": 0}', '2030-01-01 00:00:00+00');
INSERT INTO game.stake_groups VALUES ('sheld', 'land', 'common', 1893456000, 0, 1, 1, 0, 599999999999);
INSERT INTO game.stake_groups VALUES ('ssold', 'land', 'common', 1893456000, 0, 1, 2, 0, 599999999999);
INSERT INTO game.stake_groups VALUES ('sdoubted', 'land', 'common', 1893456000, 0, 1, 3, 0, 599999999999);
INSERT INTO game.stakes OVERRIDING SYSTEM VALUE VALUES (1, '1099511627776', 'sheld', 898533, 'land', 'common', 1893456000, 1000, 0, 1893456000, 0, 0, 599999999999, NULL, NULL, NULL, false, 1893456000, 0, 0, 1896048000, '578017');
INSERT INTO game.stakes OVERRIDING SYSTEM VALUE VALUES (2, '1099511627777', 'ssold', 898533, 'land', 'common', 1893456000, 1000, 0, 1893456000, 0, 0, 599999999999, NULL, NULL, NULL, false, 1893456000, 0, 0, 1896048000, '578019');
INSERT INTO game.stakes OVERRIDING SYSTEM VALUE VALUES (3, '1099511627778', 'sdoubted', 898533, 'land', 'common', 1893456000, 1000, 0, 1893456000, 0, 0, 599999999999, NULL, NULL, 1128, true, 1893456000, 0, 0, 1896048000, '578021');
INSERT INTO game.worker_steps VALUES ('jobs', '2030-01-01 00:01:00+00', NULL);
INSERT INTO game.worker_steps VALUES ('moves', '2030-01-01 00:01:00+00', NULL);
INSERT INTO game.worker_steps VALUES ('sweep', '2030-01-01 00:01:00+00', NULL);
INSERT INTO game.worker_steps VALUES ('blocks', '2030-01-01 00:01:00+00', NULL);
INSERT INTO game.worker_steps VALUES ('payouts', '2030-01-01 00:01:00+00', NULL);
INSERT INTO game.worker_steps VALUES ('resends', '2030-01-01 00:01:00+00', NULL);
INSERT INTO game.worker_steps VALUES ('halvings', '2030-01-01 00:01:00+00', NULL);
INSERT INTO game.worker_steps VALUES ('old_logs', '2030-01-01 00:01:00+00', NULL);
INSERT INTO game.worker_steps VALUES ('ownership', '2030-01-01 00:01:00+00', NULL);
INSERT INTO game.worker_steps VALUES ('minted_ids', '2030-01-01 00:01:00+00', NULL);
INSERT INTO game.worker_steps VALUES ('pool_claims', '2030-01-01 00:01:00+00', NULL);
INSERT INTO game.worker_steps VALUES ('old_requests', '2030-01-01 00:01:00+00', NULL);
INSERT INTO game.worker_steps VALUES ('unpaid_orders', '2030-01-01 00:01:00+00', NULL);
INSERT INTO game.worker_steps VALUES ('release_counts', '2030-01-01 00:01:00+00', NULL);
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
SELECT pg_catalog.setval('game.ledger_id_seq', 19, true);
SELECT pg_catalog.setval('game.orders_number_seq', 14, true);
SELECT pg_catalog.setval('game.roulette_draws_number_seq', 4, true);
SELECT pg_catalog.setval('game.stakes_id_seq', 3, true);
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
