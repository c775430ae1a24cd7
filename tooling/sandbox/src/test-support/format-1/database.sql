SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA game;
CREATE SCHEMA sandbox;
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
CREATE FUNCTION game.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  raise exception 'The ledger is append-only';
end $$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE game.balances (
    account text NOT NULL,
    balance numeric(30,0) DEFAULT 0 NOT NULL,
    CONSTRAINT balances_balance_check CHECK ((balance >= (0)::numeric))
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
    CONSTRAINT broadcasts_check CHECK (((order_id IS NULL) <> (job_id IS NULL))),
    CONSTRAINT broadcasts_state_check CHECK ((state = ANY (ARRAY['live'::text, 'final'::text, 'absent'::text])))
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
    CONSTRAINT pool_lands_check CHECK ((lands >= 0)),
    CONSTRAINT pool_only_row_check CHECK (only_row),
    CONSTRAINT pool_paid_check CHECK ((paid >= (0)::numeric)),
    CONSTRAINT pool_parent_power_check CHECK ((parent_power >= 0)),
    CONSTRAINT pool_parents_check CHECK ((parents >= 0)),
    CONSTRAINT pool_reserved_check CHECK ((reserved >= (0)::numeric))
);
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
CREATE TABLE game.requests (
    account text NOT NULL,
    request_id text NOT NULL,
    fingerprint text NOT NULL,
    result json,
    created_at timestamp with time zone NOT NULL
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
    CONSTRAINT roulette_draws_check CHECK (((txid IS NULL) = (state = 'drawn'::text))),
    CONSTRAINT roulette_draws_state_check CHECK ((state = ANY (ARRAY['drawn'::text, 'sent'::text, 'burned'::text, 'refused'::text])))
);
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
    CONSTRAINT stakes_check CHECK (((ended_at IS NULL) = (end_reason IS NULL))),
    CONSTRAINT stakes_end_reason_check CHECK ((end_reason = ANY (ARRAY['unstake'::text, 'moved'::text]))),
    CONSTRAINT stakes_kind_check CHECK ((kind = ANY (ARRAY['parent'::text, 'land'::text]))),
    CONSTRAINT stakes_reserved_check CHECK ((reserved >= (0)::numeric))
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
CREATE TABLE sandbox.folder (
    secret text
);
CREATE TABLE sandbox.objects (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    path text NOT NULL,
    content bytea NOT NULL,
    type text NOT NULL,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);
CREATE TABLE sandbox.sessions (
    id text DEFAULT gen_random_uuid() NOT NULL,
    email text NOT NULL,
    refresh_token text DEFAULT gen_random_uuid() NOT NULL
);
CREATE TABLE supabase_migrations.schema_migrations (
    version text NOT NULL,
    statements text[],
    name text
);
INSERT INTO game.balances VALUES ('alice', 20000000000);
INSERT INTO game.balances VALUES ('@outbox', 0);
INSERT INTO game.broadcasts VALUES ('d84d893256dccaafd487987c61d666ecaec35873d9ef8b7c111d7811313bca75', 'a7ae3e93-317f-4684-82e2-fb8c61b22107', NULL, '{"packedTrx": "48b95569f903bb2dad5100000000013015a4199b69a639000000572d3ccdcd0190a3361b9b69a639000000000000326d5890a3361b9b69a6390000000000855c3400e40b54020000000842414e414e41533742616e616e6173207769746864726177616c2061376165336539332d333137662d343638342d383265322d66623863363162323231303700", "signatures": ["SIG_K1_K6roWDfSpKTVcRYf7X5Yz6BkNpvntavSx7BPrccMC52iMFb1dd66hAjcv6DU623kaFXXEUwzuArS8nH52tib91B4t7sn34"]}', '2026-01-01 00:01:12+00', 'final', 1017, 1020, true, NULL, NULL, '2026-01-01 00:00:12.346+00', '2026-01-01 00:00:13.328+00');
INSERT INTO game.controls VALUES (true, false, false, false, NULL, '2026-12-25 17:11:57.614034+00');
INSERT INTO game.follower VALUES (true, '{"block": 1027, "transfer": "51"}', 1027, 1027, '2026-01-01 00:00:17+00');
INSERT INTO game.jobs VALUES ('a7ae3e93-317f-4684-82e2-fb8c61b22107', 'withdrawal', 'alice', 10000000000, NULL, NULL, 'done', 1, false, NULL, '2026-01-01 00:00:12.315+00', '2026-01-01 00:00:16.339+00', '2026-01-01 00:00:15.347+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (1, '@treasury', 'alice', 30000000000, 'moved', NULL, '2026-01-04 00:00:03+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (2, 'alice', '@outbox', 10000000000, 'withdrawal', 'a7ae3e93-317f-4684-82e2-fb8c61b22107', '2026-01-04 00:00:03.053+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (3, '@outbox', '@treasury', 10000000000, 'payout', 'a7ae3e93-317f-4684-82e2-fb8c61b22107', '2026-01-04 00:00:03.053+00');
INSERT INTO game.payout_checks VALUES ('withdrawal', '2026-01-01 00:00:12.5+00', '2026-01-01 00:00:17.362+00');
INSERT INTO game.payout_checks VALUES ('mint', '1970-01-01 00:00:00+00', '2026-01-01 00:00:17.364+00');
INSERT INTO game.pool VALUES (true, 0, 1, 0, 30000000000, 599999999999, 1767484803);
INSERT INTO game.rate_limits VALUES ('calls:unknown', 29453760, 5);
INSERT INTO game.rates VALUES (0, 1000000000000000000, 0);
INSERT INTO game.requests VALUES ('alice', 'a1c225d3-d880-4db8-83ab-0cb868aac907', '59e563f5421d8e5ec1752e1b3ef25043a05a6351a267434be8619d22a7f914fa', '{"results":[{"id":"1099511627776","ok":true,"stake":{"id":"1","nft_id":"1099511627776","owner":"alice","template_id":898533,"kind":"land","rarity_key":"Common","is_active":true,"staked_at":"2026-01-01T00:00:03.000Z","unlock_at":"2026-01-31T00:00:03.000Z","staked_seconds":0,"month_idx":0,"pending_tokens":0,"pending_tokens_units":"0","per_day_now":100,"per_day_now_units":"10000000000","per_hour_now":4.16666666,"per_hour_now_units":"416666666"}},{"id":"1099511627777","ok":true,"stake":{"id":"2","nft_id":"1099511627777","owner":"alice","template_id":898533,"kind":"land","rarity_key":"Common","is_active":true,"staked_at":"2026-01-01T00:00:03.000Z","unlock_at":"2026-01-31T00:00:03.000Z","staked_seconds":0,"month_idx":0,"pending_tokens":0,"pending_tokens_units":"0","per_day_now":100,"per_day_now_units":"10000000000","per_hour_now":4.16666666,"per_hour_now_units":"416666666"}}],"now":"2026-01-01T00:00:03.000Z"}', '2026-01-01 00:00:03.283+00');
INSERT INTO game.requests VALUES ('alice', '51157222-87a1-41ae-bf0e-255c61a21a4b', '2f69b54a4ae627bb07b0dfc6f1e67c78a6b69961221cf681175ccb1314050a40', '{"jobId":"a7ae3e93-317f-4684-82e2-fb8c61b22107"}', '2026-01-01 00:00:12.312+00');
INSERT INTO game.stakes OVERRIDING SYSTEM VALUE VALUES (1, '1099511627776', 'alice', 898533, 'land', 'common', 1767225603, 1001, 0, 1767225603, 0, 0, 599999999999, NULL, NULL, NULL, false);
INSERT INTO game.stakes OVERRIDING SYSTEM VALUE VALUES (2, '1099511627777', 'alice', 898533, 'land', 'common', 1767225603, 1001, 0, 1767484803, 172267948253725097128333395012332657049600000000000000000000, 30000000000, 0, 1767484803, 'moved', NULL, false);
INSERT INTO game.worker_steps VALUES ('moves', '2026-01-01 00:00:17.368+00', NULL);
INSERT INTO game.worker_steps VALUES ('ownership', '2026-01-01 00:00:17.368+00', NULL);
INSERT INTO game.worker_steps VALUES ('payouts', '2026-01-01 00:00:17.368+00', NULL);
INSERT INTO game.worker_steps VALUES ('payments', '2026-01-01 00:00:17.368+00', NULL);
INSERT INTO game.worker_steps VALUES ('draws', '2026-01-01 00:00:17.368+00', NULL);
INSERT INTO game.worker_steps VALUES ('jobs', '2026-01-01 00:00:17.368+00', NULL);
INSERT INTO game.worker_steps VALUES ('minted_ids', '2026-01-01 00:00:17.368+00', NULL);
INSERT INTO game.worker_steps VALUES ('sweep', '2026-01-01 00:00:17.368+00', NULL);
INSERT INTO sandbox.folder VALUES ('90ea8f25ddfe8c09e024d2c064cf06e447c3d9bdc1158ef48e5bbf90be32e231');
INSERT INTO supabase_migrations.schema_migrations VALUES ('20261225000100', NULL, 'ledger');
INSERT INTO supabase_migrations.schema_migrations VALUES ('20261225000200', NULL, 'callers');
INSERT INTO supabase_migrations.schema_migrations VALUES ('20261225000300', NULL, 'staking');
INSERT INTO supabase_migrations.schema_migrations VALUES ('20261225000400', NULL, 'outbox_and_orders');
INSERT INTO supabase_migrations.schema_migrations VALUES ('20261225000500', NULL, 'imports');
INSERT INTO supabase_migrations.schema_migrations VALUES ('20261225001000', NULL, 'logs_bucket');
INSERT INTO supabase_migrations.schema_migrations VALUES ('20261225001100', NULL, 'worker_schedule');
INSERT INTO supabase_migrations.schema_migrations VALUES ('20261225001200', NULL, 'roulette');
INSERT INTO supabase_migrations.schema_migrations VALUES ('20261225001300', NULL, 'staked_ids');
SELECT pg_catalog.setval('game.ledger_id_seq', 3, true);
SELECT pg_catalog.setval('game.orders_number_seq', 1, false);
SELECT pg_catalog.setval('game.stakes_id_seq', 2, true);
ALTER TABLE ONLY game.balances
    ADD CONSTRAINT balances_pkey PRIMARY KEY (account);
ALTER TABLE ONLY game.broadcasts
    ADD CONSTRAINT broadcasts_pkey PRIMARY KEY (txid);
ALTER TABLE ONLY game.controls
    ADD CONSTRAINT controls_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY game.follower
    ADD CONSTRAINT follower_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY game.imported
    ADD CONSTRAINT imported_pkey PRIMARY KEY (key);
ALTER TABLE ONLY game.jobs
    ADD CONSTRAINT jobs_order_id_key UNIQUE (order_id);
ALTER TABLE ONLY game.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY game.ledger
    ADD CONSTRAINT ledger_pkey PRIMARY KEY (id);
ALTER TABLE ONLY game.nonces
    ADD CONSTRAINT nonces_pkey PRIMARY KEY (nonce);
ALTER TABLE ONLY game.orders
    ADD CONSTRAINT orders_payment_txid_key UNIQUE (payment_txid);
ALTER TABLE ONLY game.orders
    ADD CONSTRAINT orders_pkey PRIMARY KEY (id);
ALTER TABLE ONLY game.payout_checks
    ADD CONSTRAINT payout_checks_pkey PRIMARY KEY (kind);
ALTER TABLE ONLY game.pool
    ADD CONSTRAINT pool_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY game.rate_limits
    ADD CONSTRAINT rate_limits_pkey PRIMARY KEY (key);
ALTER TABLE ONLY game.rates
    ADD CONSTRAINT rates_pkey PRIMARY KEY (since);
ALTER TABLE ONLY game.requests
    ADD CONSTRAINT requests_pkey PRIMARY KEY (account, request_id);
ALTER TABLE ONLY game.roulette_draws
    ADD CONSTRAINT roulette_draws_pkey PRIMARY KEY (id);
ALTER TABLE ONLY game.roulette_draws
    ADD CONSTRAINT roulette_draws_txid_key UNIQUE (txid);
ALTER TABLE ONLY game.stakes
    ADD CONSTRAINT stakes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY game.unknown_payouts
    ADD CONSTRAINT unknown_payouts_pkey PRIMARY KEY (txid);
ALTER TABLE ONLY game.worker_steps
    ADD CONSTRAINT worker_steps_pkey PRIMARY KEY (name);
ALTER TABLE ONLY sandbox.objects
    ADD CONSTRAINT objects_pkey PRIMARY KEY (path);
ALTER TABLE ONLY sandbox.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY supabase_migrations.schema_migrations
    ADD CONSTRAINT schema_migrations_pkey PRIMARY KEY (version);
CREATE INDEX broadcasts_due_at_idx ON game.broadcasts USING btree (due_at) WHERE (state = 'live'::text);
CREATE UNIQUE INDEX broadcasts_job_id_idx ON game.broadcasts USING btree (job_id) WHERE (state <> 'absent'::text);
CREATE INDEX broadcasts_order_id_idx ON game.broadcasts USING btree (order_id);
CREATE INDEX jobs_created_at_idx ON game.jobs USING btree (created_at) WHERE (kind = 'withdrawal'::text);
CREATE INDEX jobs_due_at_idx ON game.jobs USING btree (due_at) WHERE (state = 'pending'::text);
CREATE INDEX jobs_finished_at_idx ON game.jobs USING btree (finished_at) WHERE (kind = 'mint'::text);
CREATE INDEX ledger_from_account_id_idx ON game.ledger USING btree (from_account, id);
CREATE UNIQUE INDEX ledger_job_id_expr_idx ON game.ledger USING btree (job_id, ((kind = 'withdrawal'::text)));
CREATE INDEX ledger_to_account_id_idx ON game.ledger USING btree (to_account, id);
CREATE INDEX orders_account_number_idx ON game.orders USING btree (account, number);
CREATE INDEX orders_state_idx ON game.orders USING btree (state) WHERE (state = ANY (ARRAY['paying'::text, 'paid'::text]));
CREATE INDEX roulette_draws_account_idx ON game.roulette_draws USING btree (account) WHERE (state = 'drawn'::text);
CREATE INDEX stakes_nft_id_id_idx ON game.stakes USING btree (nft_id, id);
CREATE UNIQUE INDEX stakes_nft_id_idx ON game.stakes USING btree (nft_id) WHERE (ended_at IS NULL);
CREATE INDEX stakes_owner_id_idx ON game.stakes USING btree (owner, id);
CREATE INDEX stakes_owner_length_nft_id_idx ON game.stakes USING btree (owner, length(nft_id), nft_id COLLATE "C") WHERE (ended_at IS NULL);
CREATE INDEX stakes_verify_block_idx ON game.stakes USING btree (verify_block) WHERE ((verify_block IS NOT NULL) AND (ended_at IS NULL));
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON game.ledger FOR EACH STATEMENT EXECUTE FUNCTION game.refuse_change();
CREATE TRIGGER apply_transfers AFTER INSERT ON game.ledger REFERENCING NEW TABLE AS posted FOR EACH STATEMENT EXECUTE FUNCTION game.apply_transfers();
ALTER TABLE ONLY game.broadcasts
    ADD CONSTRAINT broadcasts_job_id_fkey FOREIGN KEY (job_id) REFERENCES game.jobs(id);
ALTER TABLE ONLY game.broadcasts
    ADD CONSTRAINT broadcasts_order_id_fkey FOREIGN KEY (order_id) REFERENCES game.orders(id);
ALTER TABLE ONLY game.jobs
    ADD CONSTRAINT jobs_order_id_fkey FOREIGN KEY (order_id) REFERENCES game.orders(id);
