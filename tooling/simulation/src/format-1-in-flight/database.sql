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
CREATE FUNCTION game.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  raise exception 'The ledger is append-only';
end $$;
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
INSERT INTO game.broadcasts VALUES ('25e52c11e5502b2407074a9290cfe6fba97a58e2949072ae8a2aaeaeeae8f9ec', '76cdb9cb-4ab1-49cd-8c7e-cce45e72be31', NULL, '{"packedTrx": "bcd8db70ca0382788c8900000000013015a4199b69a639000000572d3ccdcd0190a3361b9b69a639000000000000326d5890a3361b9b69a63900000000003569e200bca065010000000842414e414e41533742616e616e6173207769746864726177616c2037366364623963622d346162312d343963642d386337652d63636534356537326265333100", "signatures": ["SIG_K1_KBTXCGvaDFovwDfBaiUw6sKHUKm58xtW7HASLdAoP9ZpqZh6GhsNi4HA63gqGgMDMQRRwaUcEWw1EncBNEGEUnNKr2Krz1"]}', '2030-01-01 00:01:00+00', 'final', 970, 1001, true, NULL, NULL, '2030-01-01 00:00:00+00', '2030-01-01 00:00:01+00');
INSERT INTO game.broadcasts VALUES ('feead3a0ed39e8c3b743db3406090b0c1063f3f722a414e17fff2fde139a6ca9', NULL, '875d202e-1bbd-450a-8a03-a1072dcf5e47', '{"packedTrx": "a8d8db70ca0382788c8900000000013015a4199b69a639000000572d3ccdcd0100000000003569a200000000a8ed32322a00000000003569a200408c7a02ea30550008d6e8290000000842414e414e41530942524545442046454500", "signatures": ["SIG_K1_KjesZJLgtCRCQJ1pPMcgZ5PEA7gR3vCcWWdTg9Sf35van1rNxD66rnkpjNYosdtp49QgkwYVQ3ZNoY6wR7pDz5mvPz2sLA"]}', '2030-01-01 00:00:40+00', 'final', 970, 1001, true, NULL, NULL, '2030-01-01 00:00:00+00', '2030-01-01 00:00:17+00');
INSERT INTO game.broadcasts VALUES ('a297a214f0f4f8133804437e23c87236820020372155fc46a5215aef742afe9b', NULL, 'b373460f-1b96-489b-8e33-c3587650c134', '{"packedTrx": "e4d8db704204e4c43ed000000000013015a4199b69a639000000572d3ccdcd0190267378ea3c9da400000000a8ed32322a90267378ea3c9da400408c7a02ea30550008d6e8290000000842414e414e41530942524545442046454500", "signatures": ["SIG_K1_Kd9gosm2aTJqcP9T239nmm9dMUSaRyjt2avFsg9yHEub1uPupL4KyVmfHuA2rFq9BVh7S4xrvm8LMe12wa8PYa8YJAxUG7"]}', '2030-01-01 00:01:40+00', 'final', 1090, 1121, true, NULL, NULL, '2030-01-01 00:01:00+00', '2030-01-01 00:02:11+00');
INSERT INTO game.broadcasts VALUES ('190e27caf7d4132f7d0e3b3652658d02cf9a826ff1f2d43374686c9400166715', '30f632ef-75a1-49ee-8046-1065aa60df33', NULL, '{"packedTrx": "d8d8db70020412f000a3000000000180b3c2d8202769360000c80a6393a7930180f374129b69a639000000000000326d2780f374129b69a6398095340c9b69a639000000009869a639cbb50d0000000000003569a200000000", "signatures": ["SIG_K1_KW7EYN4javx9D4SHtB5NDAn2Ryi63RXccuRPKpEsaAws66v68Gcm7duZF2QkhLuyAm5jB5YR3bWSoVyVHxjacdu2MQDHuv"]}', '2030-01-01 00:01:28+00', 'final', 1026, 1057, true, NULL, '1099511627780', '2030-01-01 00:00:28+00', '2030-01-01 00:00:29+00');
INSERT INTO game.broadcasts VALUES ('d663e562dafc6bcbbd1928fc587081028a99a8c6c3baa077c334b9bf624238ba', '04323295-0d19-488c-8457-f526f88b2e82', NULL, '{"packedTrx": "f8d8db704204e4c43ed000000000013015a4199b69a639000000572d3ccdcd0190a3361b9b69a639000000000000326d5890a3361b9b69a639000000495d57bbe200bca065010000000842414e414e41533742616e616e6173207769746864726177616c2030343332333239352d306431392d343838632d383435372d66353236663838623265383200", "signatures": ["SIG_K1_KAMRfX7VMQVdh8c63x6Phdq2JKMevniTJMbrTS7kg9Fs8gQv7jym1TNUYXzQKinqWMBnJq77MupRq9y7WMZkxsPAK1baNr"]}', '2030-01-01 00:02:00+00', 'live', 1090, 1121, true, NULL, NULL, '2030-01-01 00:01:00+00', '2030-01-01 00:01:01+00');
INSERT INTO game.broadcasts VALUES ('b7942d19ee5f5629ece30878116571e108488f11e941632660b552b035b47cd5', NULL, 'c5df51b9-5d6a-4205-8cd5-fab200aee0c0', '{"packedTrx": "e4d8db704204e4c43ed000000000013015a4199b69a639000000572d3ccdcd01000000495d57bba200000000a8ed32322a000000495d57bba200408c7a02ea30550008d6e8290000000842414e414e41530942524545442046454500", "signatures": ["SIG_K1_Ken62Z7zTbMAgJSMg6wFsvZpdR7iKW3xQmaiXH2neMjsfBCiMzbdT9tQhtDRAKsAkozKGREqo6sYyG4BN3trdw5SzgzHMH"]}', '2030-01-01 00:01:40+00', 'live', 1090, 1121, true, NULL, NULL, '2030-01-01 00:01:00+00', '2030-01-01 00:01:01+00');
INSERT INTO game.broadcasts VALUES ('45cce50aac5eb81b7436c89c7c6044181022df9708b7e9a1aafbb3fc88840888', '981103b2-f335-4057-8c39-eba8381ab810', NULL, '{"packedTrx": "3ed9db70ce04a430f7a4000000000180b3c2d8202769360000c80a6393a7930180f374129b69a639000000000000326d2780f374129b69a6398095340c9b69a639000000009869a639cbb50d000000c853e13c9da400000000", "signatures": ["SIG_K1_K7Znu2g515dCXexMafGb9J7RTv614FpuvQ646xGivJ2mMBzWnha8ZhAeJtxLCMko7mDKcMcgr9uq7G5HEbPRKddxqJ1Wak"]}', '2030-01-01 00:03:10+00', 'live', 1230, 1261, true, NULL, '1099511627799', '2030-01-01 00:02:10+00', '2030-01-01 00:02:11+00');
INSERT INTO game.broadcasts VALUES ('43a5a7c9c08287f73f0ec408b42a64e6bb78de7f3c80f878925afd6392cc2053', NULL, '0904dd9d-40d3-47b2-83f4-bf2deb1f0184', '{"packedTrx": "e4d8db704204e4c43ed000000000013015a4199b69a639000000572d3ccdcd019014d64bdd3c9da400000000a8ed32322a9014d64bdd3c9da400408c7a02ea30550008d6e8290000000842414e414e41530942524545442046454500", "signatures": ["SIG_K1_Jz4QMVr4YSzCDqp8KgjnuSJroQCPBAQauqAENFaJWxWNAUYm8nHqiNCPbMxsyaipVecAVzcTooZWsyfV7CYKuh3YBCFiny"]}', '2030-01-01 00:01:40+00', 'final', 1090, 1121, true, NULL, NULL, '2030-01-01 00:01:00+00', '2030-01-01 00:02:11+00');
INSERT INTO game.broadcasts VALUES ('2aee7775ef5e699f1405f81050e1b4e4399c48d00f45e43a8a1a798f5fe55115', NULL, '18cdd0a2-fb3f-4a8e-81ef-14b5bd217595', '{"packedTrx": "16d9db70a604ec60291d00000000013015a4199b69a639000000572d3ccdcd010000006c3a6e6ea200000000a8ed32322a0000006c3a6e6ea200408c7a02ea30550008d6e8290000000842414e414e41530942524545442046454500", "signatures": ["SIG_K1_KdEmFef8ncRBG9MZLXCMJGhhaZUkFroW1JtKQs3YMwA5uEqwjVJbAg1ygmu7vUcTKAuZiFAKTCt4zCt928x5d6HM8VmUBX"]}', '2030-01-01 00:02:30+00', 'final', 1190, 1221, true, NULL, NULL, '2030-01-01 00:01:50+00', '2030-01-01 00:02:11+00');
INSERT INTO game.broadcasts VALUES ('fcfc168f53be7817cb8ac2b242352a1be2330f6f47807c590084623317ea29a6', NULL, 'c59d3e42-3872-405f-8f1f-a138adb11ea0', '{"packedTrx": "e4d8db704204e4c43ed000000000013015a4199b69a639000000572d3ccdcd010000c853e13c9da400000000a8ed32322a0000c853e13c9da400408c7a02ea30550008d6e8290000000842414e414e41530942524545442046454500", "signatures": ["SIG_K1_K2fWBcGthoXHANtjFA4efzkj3k96K62i45Wuf7EZAu4NisfL5YjfPWqCsrc2Xnb4sXUJFVUYTcUkVid5mrGNy64Eez3qoh"]}', '2030-01-01 00:01:40+00', 'final', 1090, 1121, true, NULL, NULL, '2030-01-01 00:01:00+00', '2030-01-01 00:02:11+00');
INSERT INTO game.broadcasts VALUES ('2ea703b643855195264aa0d35a8f9cf9d93e03e7586167be48a3d0b912ab8bbf', NULL, 'fc6dee73-9253-4a38-880f-f41514658cb9', '{"packedTrx": "e4d8db704204e4c43ed000000000013015a4199b69a639000000572d3ccdcd010000c898c63c9da400000000a8ed32322a0000c898c63c9da400408c7a02ea30550008d6e8290000000842414e414e41530942524545442046454500", "signatures": ["SIG_K1_K7vX7VuL8jfRvm9bGU47SrW6trP6sQoDyyaeJnXn7RYuzpWxJq6Hp3UiPcrYVse4Tcnyp9ReUk39qMYoUD5LiLbroAiL2S"]}', '2030-01-01 00:01:40+00', 'final', 1090, 1121, true, NULL, NULL, '2030-01-01 00:01:00+00', '2030-01-01 00:02:11+00');
INSERT INTO game.broadcasts VALUES ('283285b375f1f1a0fe455cd082aa10cca7582619d6cb6e56583101a48470df60', 'db2d005f-4c28-4468-837d-6631c70edbfb', NULL, '{"packedTrx": "3ed9db70ce04a430f7a4000000000180b3c2d8202769360000c80a6393a7930180f374129b69a639000000000000326d2780f374129b69a6398095340c9b69a639000000009869a639cbb50d000000c898c63c9da400000000", "signatures": ["SIG_K1_KVUPJ8MyU819DnhErhRQ95fdWSrECdTgoY7PtWLRoyUEDr6xQtzLQXKzCHwAZLCg4ZEprSQtxfvQyTB4BXFTGbba6CZmVY"]}', '2030-01-01 00:03:10+00', 'live', 1230, NULL, false, NULL, NULL, '2030-01-01 00:02:10+00', '2030-01-01 00:02:11+00');
INSERT INTO game.broadcasts VALUES ('73b0b152fe28a56b7b17d3a7493bc07229c34d58c0c3daf315a14c1c45d06402', '13ba6f28-9b32-49f0-8ccc-d026cca73326', NULL, '{"packedTrx": "3ed9db70ce04a430f7a4000000000180b3c2d8202769360000c80a6393a7930180f374129b69a639000000000000326d2780f374129b69a6398095340c9b69a639000000009869a639cbb50d009014d64bdd3c9da400000000", "signatures": ["SIG_K1_KagBob45rwoLhixd8vMmXcAv6ZLBzyxj28YzXxQ8LdUcznfwg7cpiuUL3uKeSSX5BdFGiVbiYADcb25K1jitGvTd4KRLTE"]}', '2030-01-01 00:03:10+00', 'live', 1230, NULL, false, 'The game’s account is out of CPU.', NULL, '2030-01-01 00:02:10+00', '2030-01-01 00:02:11+00');
INSERT INTO game.broadcasts VALUES ('76e4851c575c42949f13250dbdc3718e7bd46654c159585335baba178dad1870', '539b7388-850b-4f1a-813d-f8977b775a22', NULL, '{"packedTrx": "3ed9db70ce04a430f7a400000000013015a4199b69a639000000572d3ccdcd0190a3361b9b69a639000000000000326d5890a3361b9b69a63900000000803c15e600bca065010000000842414e414e41533742616e616e6173207769746864726177616c2035333962373338382d383530622d346631612d383133642d66383937376237373561323200", "signatures": ["SIG_K1_KhRqhqV2irVspiJxj5C4p2wJj1xwnAoViWWz2gR9RtvFK1uc32ymfYifreEknouqhKrgsFbpwTrAwpE981mEs635Z5wteN"]}', '2030-01-01 00:03:10+00', 'live', 1230, 1261, true, NULL, NULL, '2030-01-01 00:02:10+00', '2030-01-01 00:02:11+00');
INSERT INTO game.broadcasts VALUES ('7b15e6e975f5b94ba5eba03bafcc6006d1d61caf702e35bf6dbfe8da08bece2d', 'aec2eb27-0b2c-42e4-8f8e-b621410fb235', NULL, '{"packedTrx": "3ed9db70ce04a430f7a400000000013015a4199b69a639000000572d3ccdcd0190a3361b9b69a639000000000000326d5890a3361b9b69a6390040c634fa58d5e500bca065010000000842414e414e41533742616e616e6173207769746864726177616c2061656332656232372d306232632d343265342d386638652d62363231343130666232333500", "signatures": ["SIG_K1_KiswM7iztzJN89jjPFEUWK9naGmGjgATrALbZ3SsAyrua6JD5GzT5UJDj66MCifbJjTWE2bD2uSZoDm2H32X4TeQ2SMtug"]}', '2030-01-01 00:03:10+00', 'live', 1230, NULL, false, NULL, NULL, '2030-01-01 00:02:10+00', '2030-01-01 00:02:11+00');
INSERT INTO game.broadcasts VALUES ('da66e48ba8576e3348051407b7cad987883ce7f610de9a9fd48e9d0b034d2b48', '055d342a-c948-4e30-8e3d-706e7774fc89', NULL, '{"packedTrx": "3ed9db70ce04a430f7a400000000013015a4199b69a639000000572d3ccdcd0190a3361b9b69a639000000000000326d5890a3361b9b69a63900000049d54a6fe200bca065010000000842414e414e41533742616e616e6173207769746864726177616c2030353564333432612d633934382d346533302d386533642d37303665373737346663383900", "signatures": ["SIG_K1_Jw43G8Mo3xBYqZ9ZthQq16Shy2zt49sQ21kQr4pN9wyUQ1QYCwL4ErTtwCmEycNaugfBQtWUkgATdWKKqx5QzQ8L6Fut99"]}', '2030-01-01 00:03:10+00', 'live', 1230, 1261, true, NULL, NULL, '2030-01-01 00:02:10+00', '2030-01-01 00:02:11+00');
INSERT INTO game.broadcasts VALUES ('6ddbf63f51859627dbeb3a03ca096b28eaef3d83b86fe661dbedbd91b1bc02fe', '2d501e9b-0984-4249-844f-d41699d5aad0', NULL, '{"packedTrx": "3ed9db70ce04a430f7a400000000013015a4199b69a639000000572d3ccdcd0190a3361b9b69a639000000000000326d5890a3361b9b69a6390000004961bdd4e500bca065010000000842414e414e41533742616e616e6173207769746864726177616c2032643530316539622d303938342d343234392d383434662d64343136393964356161643000", "signatures": ["SIG_K1_KVEAUPxTjtuxpVouHzod55DKRD3Mzqm1nhdq7tfMPR2YP9DMEBrdCjgYSsX9QKNEuYR3QxL8AcW6brcCFCjnhVLpmzSL5P"]}', '2030-01-01 00:03:10+00', 'live', 1230, NULL, false, 'The game’s treasury needs refilling.', NULL, '2030-01-01 00:02:10+00', '2030-01-01 00:02:11+00');
INSERT INTO game.broadcasts VALUES ('ce557e75dca75f56815e0a66bb86175c729059e746b8b7b90855268bdb7e6f4a', 'aec292bf-86cd-49b9-84d4-d77a774576bb', NULL, '{"packedTrx": "3ed9db70ce04a430f7a400000000013015a4199b69a639000000572d3ccdcd0190a3361b9b69a639000000000000326d5890a3361b9b69a639000000204f85a7e600bca065010000000842414e414e41533742616e616e6173207769746864726177616c2061656332393262662d383663642d343962392d383464342d64373761373734353736626200", "signatures": ["SIG_K1_JxXCphzWK66jWkkM1ETeG5Tfafra8FE8TCPjZfvFF5DsYa39pMitDrMe8zamBkrVJAek2BwNfpmC5j8TgZUfWCvAMzpKdh"]}', '2030-01-01 00:03:10+00', 'live', 1230, NULL, false, NULL, NULL, NULL, '2030-01-01 00:02:11+00');
INSERT INTO game.broadcasts VALUES ('33966b5c0b688ed5e1ac3a504d855296c32e87fcc37ebc702e66acbfaa211e98', NULL, 'fad23781-3df0-457e-8cdc-ee07eedc9c29', '{"packedTrx": "2ad9db70ce04a430f7a400000000013015a4199b69a639000000572d3ccdcd010040c634fa58d5a500000000a8ed32322a0040c634fa58d5a500408c7a02ea30550008d6e8290000000842414e414e41530942524545442046454500", "signatures": ["SIG_K1_KeLCVFHf4SBastxCDnSj9RFtaxEo5787xPyVnnEwpRKusEkrKQPwhxkNFWU6EtKhWAhN4TnhNzL9gxfsypFUUQHPPWRdtu"]}', '2030-01-01 00:02:50+00', 'live', 1230, NULL, false, NULL, NULL, '2030-01-01 00:02:10+00', '2030-01-01 00:02:11+00');
INSERT INTO game.broadcasts VALUES ('e77796a9a5ebf1680325c5e0da8835f977e5ab226fdb6b9580b04a19a0549099', NULL, '85270755-78ad-4c6f-8065-8bd73f163dd6', '{"packedTrx": "2ad9db70ce04a430f7a400000000013015a4199b69a639000000572d3ccdcd01000000804de74da500000000a8ed32322a000000804de74da500408c7a02ea30550008d6e8290000000842414e414e41530942524545442046454500", "signatures": ["SIG_K1_KcXbnhUF2csy5bdf53HZs6nJmXdhifXkgC6CB2NNhwtn6absqU9jga4Kv1JURxbkBhiLVEXXpv7oWt2B9skg7hJ14HhGiW"]}', '2030-01-01 00:02:50+00', 'live', 1230, 1261, true, NULL, NULL, '2030-01-01 00:02:10+00', '2030-01-01 00:02:11+00');
INSERT INTO game.broadcasts VALUES ('a8463fb39f809fd2eb6ad812ae11dfdcbee3a2574c79e239ca08d1eac04f3e49', NULL, 'c319811c-f976-4134-8d40-b35ce524fbf6', '{"packedTrx": "2ad9db70ce04a430f7a400000000013015a4199b69a639000000572d3ccdcd01a0b2894961bdd4a500000000a8ed32322aa0b2894961bdd4a500408c7a02ea30550008d6e8290000000842414e414e41530942524545442046454500", "signatures": ["SIG_K1_Jydr6LxvYSjk9HnLrfCPnu7sRoMzoiCtxXwFj7UNF1fAwUJDjHPKZdx9nSZTkGNoegauKmcXsT6FbNfkcapyRLsBxbaCvm"]}', '2030-01-01 00:02:50+00', 'live', 1230, NULL, false, 'The game’s account is out of CPU.', NULL, '2030-01-01 00:02:10+00', '2030-01-01 00:02:11+00');
INSERT INTO game.broadcasts VALUES ('8c58d295e3edc8278bcf875093338424f11d0899b983c0b39ac20bb4da07181f', NULL, '23b6619c-7a7c-45dd-8058-22b0b891ff39', '{"packedTrx": "2ad9db70ce04a430f7a400000000013015a4199b69a639000000572d3ccdcd010000004961bdd4a500000000a8ed32322a0000004961bdd4a500408c7a02ea30550008d6e8290000000842414e414e41530942524545442046454500", "signatures": ["SIG_K1_JvZ9QQ3dxpiiJ36WmTCZu1H8cGVxrnrU2oBK8tdVaZqdwT16Tc7pAUBiepvGe6g6JVMj7sJXBsAkctGiLHTxnwDmG4X5Az"]}', '2030-01-01 00:02:50+00', 'live', 1230, NULL, false, 'The game’s account is out of CPU.', NULL, '2030-01-01 00:02:10+00', '2030-01-01 00:02:11+00');
INSERT INTO game.broadcasts VALUES ('281e4d05daf9472a9d0ba7c7908decf4ccef8c3d7d2d39ce24bbbe1dd196d8a1', NULL, '587c4f15-3817-4de2-8da4-467c09271a64', '{"packedTrx": "2ad9db70ce04a430f7a400000000013015a4199b69a639000000572d3ccdcd0100000049d54a6fa200000000a8ed32322a00000049d54a6fa200408c7a02ea30550008d6e8290000000842414e414e41530942524545442046454500", "signatures": ["SIG_K1_JyRzMHnha9ZbPzAieJou1pWnQkbTU2KaAXJWYG624DZo3rFei6XBrbtButKMrekWFHymdPP99v4eCa61cDXhX9Au5rmdY2"]}', '2030-01-01 00:02:50+00', 'live', 1230, 1261, true, NULL, NULL, '2030-01-01 00:02:10+00', '2030-01-01 00:02:11+00');
INSERT INTO game.broadcasts VALUES ('9f4addf07cdf3760f1bd9a33e079e9e6ab7adb05e31db0fe236165db3224a6ed', NULL, 'b2df7ebc-c4f0-4971-8500-e112b1fbb3fa', '{"packedTrx": "2ad9db70ce04a430f7a400000000013015a4199b69a639000000572d3ccdcd01000000204f85a7a600000000a8ed32322a000000204f85a7a600408c7a02ea30550008d6e8290000000842414e414e41530942524545442046454500", "signatures": ["SIG_K1_KaNKQbj8gHeAJCn7uamDKXXu7BqYeda34BnJBri2kX93Pvy3icBFrD75TLT3TjaSQvjK3HYcm9aVu8tUVbjEuyHs6KAgys"]}', '2030-01-01 00:02:50+00', 'live', 1230, NULL, false, NULL, NULL, NULL, '2030-01-01 00:02:11+00');
INSERT INTO game.controls VALUES (true, false, false, false, NULL, '2026-12-25 17:15:28.553581+00');
INSERT INTO game.follower VALUES (true, '{"burn": "1893456000000", "block": 1090}', 1090, 1090, '2030-01-01 00:01:00+00');
INSERT INTO game.jobs VALUES ('76cdb9cb-4ab1-49cd-8c7e-cce45e72be31', 'withdrawal', 'wdone', 6000000000, NULL, NULL, 'done', 1, false, NULL, '2030-01-01 00:00:00+00', '2030-01-01 00:00:17+00', '2030-01-01 00:00:16+00');
INSERT INTO game.jobs VALUES ('d6d27a0f-2be3-41a7-851c-e6a8ea5f6032', 'withdrawal', 'wunsigned', 6000000000, NULL, NULL, 'pending', 0, false, 'WAX is not answering. We keep trying.', '2030-01-01 00:02:10+00', '2030-01-01 00:02:11+00', NULL);
INSERT INTO game.jobs VALUES ('30f632ef-75a1-49ee-8046-1065aa60df33', 'mint', 'odone', 180000000000, '875d202e-1bbd-450a-8a03-a1072dcf5e47', 898507, 'done', 1, false, NULL, '2030-01-01 00:00:28+00', '2030-01-01 00:00:45+00', '2030-01-01 00:00:44+00');
INSERT INTO game.jobs VALUES ('04323295-0d19-488c-8457-f526f88b2e82', 'withdrawal', 'wexpired', 6000000000, NULL, NULL, 'pending', 1, false, NULL, '2030-01-01 00:01:00+00', '2030-01-01 00:01:01+00', NULL);
INSERT INTO game.jobs VALUES ('aec292bf-86cd-49b9-84d4-d77a774576bb', 'withdrawal', 'wunsent', 6000000000, NULL, NULL, 'pending', 1, false, NULL, '2030-01-01 00:02:10+00', '2030-01-01 00:02:11+00', NULL);
INSERT INTO game.jobs VALUES ('981103b2-f335-4057-8c39-eba8381ab810', 'mint', 'omintsent', 180000000000, 'c59d3e42-3872-405f-8f1f-a138adb11ea0', 898507, 'pending', 1, false, NULL, '2030-01-01 00:02:10+00', '2030-01-01 00:02:11+00', NULL);
INSERT INTO game.jobs VALUES ('db2d005f-4c28-4468-837d-6631c70edbfb', 'mint', 'omintlost', 180000000000, 'fc6dee73-9253-4a38-880f-f41514658cb9', 898507, 'pending', 1, false, 'WAX is not answering. We keep trying.', '2030-01-01 00:02:10+00', '2030-01-01 00:02:11+00', NULL);
INSERT INTO game.jobs VALUES ('13ba6f28-9b32-49f0-8ccc-d026cca73326', 'mint', 'omintrefused', 180000000000, '0904dd9d-40d3-47b2-83f4-bf2deb1f0184', 898507, 'pending', 1, false, 'The game’s account is out of CPU. We keep trying.', '2030-01-01 00:02:10+00', '2030-01-01 00:02:11+00', NULL);
INSERT INTO game.jobs VALUES ('c2b8819e-6949-4e41-8861-1191d4d44f26', 'mint', 'omintunsignd', 180000000000, 'b373460f-1b96-489b-8e33-c3587650c134', 898507, 'pending', 0, false, 'Minting is paused for now. Please try again later.', '2030-01-01 00:02:10+00', '2030-01-01 00:02:11+00', NULL);
INSERT INTO game.jobs VALUES ('539b7388-850b-4f1a-813d-f8977b775a22', 'withdrawal', 'wsent', 6000000000, NULL, NULL, 'pending', 1, false, NULL, '2030-01-01 00:02:10+00', '2030-01-01 00:02:11+00', NULL);
INSERT INTO game.jobs VALUES ('cd8711b3-0684-4c2e-89d6-568eb12bac6a', 'withdrawal', 'wrefundasked', 6000000000, NULL, NULL, 'pending', 0, true, 'WAX is not answering. We keep trying.', '2030-01-01 00:02:10+00', '2030-01-01 00:02:11+00', NULL);
INSERT INTO game.jobs VALUES ('aec2eb27-0b2c-42e4-8f8e-b621410fb235', 'withdrawal', 'wreplylost', 6000000000, NULL, NULL, 'pending', 1, false, 'WAX is not answering. We keep trying.', '2030-01-01 00:02:10+00', '2030-01-01 00:02:11+00', NULL);
INSERT INTO game.jobs VALUES ('055d342a-c948-4e30-8e3d-706e7774fc89', 'withdrawal', 'wdropped', 6000000000, NULL, NULL, 'pending', 1, false, NULL, '2030-01-01 00:02:10+00', '2030-01-01 00:02:11+00', NULL);
INSERT INTO game.jobs VALUES ('2d501e9b-0984-4249-844f-d41699d5aad0', 'withdrawal', 'wrefused', 6000000000, NULL, NULL, 'pending', 1, false, 'The game’s treasury needs refilling. We keep trying.', '2030-01-01 00:02:10+00', '2030-01-01 00:02:11+00', NULL);
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (1, '@treasury', 'wdone', 10000000000, 'import', NULL, '2030-01-01 00:00:00+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (2, 'wdone', '@outbox', 6000000000, 'withdrawal', '76cdb9cb-4ab1-49cd-8c7e-cce45e72be31', '2030-01-01 00:00:00+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (3, '@outbox', '@treasury', 6000000000, 'payout', '76cdb9cb-4ab1-49cd-8c7e-cce45e72be31', '2030-01-01 00:00:16+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (4, '@treasury', 'wexpired', 10000000000, 'import', NULL, '2030-01-01 00:01:00+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (5, 'wexpired', '@outbox', 6000000000, 'withdrawal', '04323295-0d19-488c-8457-f526f88b2e82', '2030-01-01 00:01:00+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (6, '@treasury', 'wsent', 10000000000, 'import', NULL, '2030-01-01 00:02:10+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (7, 'wsent', '@outbox', 6000000000, 'withdrawal', '539b7388-850b-4f1a-813d-f8977b775a22', '2030-01-01 00:02:10+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (8, '@treasury', 'wreplylost', 10000000000, 'import', NULL, '2030-01-01 00:02:10+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (9, 'wreplylost', '@outbox', 6000000000, 'withdrawal', 'aec2eb27-0b2c-42e4-8f8e-b621410fb235', '2030-01-01 00:02:10+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (10, '@treasury', 'wdropped', 10000000000, 'import', NULL, '2030-01-01 00:02:10+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (11, 'wdropped', '@outbox', 6000000000, 'withdrawal', '055d342a-c948-4e30-8e3d-706e7774fc89', '2030-01-01 00:02:10+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (12, '@treasury', 'wrefused', 10000000000, 'import', NULL, '2030-01-01 00:02:10+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (13, 'wrefused', '@outbox', 6000000000, 'withdrawal', '2d501e9b-0984-4249-844f-d41699d5aad0', '2030-01-01 00:02:10+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (14, '@treasury', 'wunsigned', 10000000000, 'import', NULL, '2030-01-01 00:02:10+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (15, 'wunsigned', '@outbox', 6000000000, 'withdrawal', 'd6d27a0f-2be3-41a7-851c-e6a8ea5f6032', '2030-01-01 00:02:10+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (16, '@treasury', 'wunsent', 10000000000, 'import', NULL, '2030-01-01 00:02:10+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (17, 'wunsent', '@outbox', 6000000000, 'withdrawal', 'aec292bf-86cd-49b9-84d4-d77a774576bb', '2030-01-01 00:02:10+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (18, '@treasury', 'wrefundasked', 10000000000, 'import', NULL, '2030-01-01 00:02:10+00');
INSERT INTO game.ledger OVERRIDING SYSTEM VALUE VALUES (19, 'wrefundasked', '@outbox', 6000000000, 'withdrawal', 'cd8711b3-0684-4c2e-89d6-568eb12bac6a', '2030-01-01 00:02:10+00');
INSERT INTO game.orders OVERRIDING SYSTEM VALUE VALUES ('875d202e-1bbd-450a-8a03-a1072dcf5e47', 1, 'odone', 'breed', 180000000000, '{"parentA": "1099511627776", "parentB": "1099511627777", "rarityA": "mythic", "rarityB": "mythic"}', '{898507}', '86682de63747e4bc590f891062fd33c43f651c0a8b96fddcd10dc25ae3265e4a', 24, 970, '2030-01-01 00:00:00+00', '2030-01-01 00:00:00+00', '2030-01-01 00:15:00+00', 'decided', NULL, 'feead3a0ed39e8c3b743db3406090b0c1063f3f722a414e17fff2fde139a6ca9', 1001, '2030-01-01 00:00:00+00', '0000040117e40cbb617e706e05be5553f98289a204dc11fe0e2b31ab30f3b1af', 6860, 'mythic');
INSERT INTO game.orders OVERRIDING SYSTEM VALUE VALUES ('c5df51b9-5d6a-4205-8cd5-fab200aee0c0', 2, 'oexpired', 'breed', 180000000000, '{"parentA": "1099511627781", "parentB": "1099511627782", "rarityA": "mythic", "rarityB": "mythic"}', '{898507}', '43cc8f69f7d567487a6df23254fa00f8fea5980d8cf15abe43d46dc1e3411d90', 24, 1090, '2030-01-01 00:01:00+00', '2030-01-01 00:01:00+00', '2030-01-01 00:16:00+00', 'paying', NULL, 'b7942d19ee5f5629ece30878116571e108488f11e941632660b552b035b47cd5', NULL, '2030-01-01 00:01:00+00', NULL, NULL, NULL);
INSERT INTO game.orders OVERRIDING SYSTEM VALUE VALUES ('18cdd0a2-fb3f-4a8e-81ef-14b5bd217595', 7, 'odrawing', 'breed', 180000000000, '{"parentA": "1099511627796", "parentB": "1099511627797", "rarityA": "mythic", "rarityB": "mythic"}', '{898507}', '9e968305934b54c55b902430481bccd7f84f950295b2ca36b2bec54537e52b20', 24, 1190, '2030-01-01 00:01:50+00', '2030-01-01 00:01:50+00', '2030-01-01 00:16:50+00', 'paid', NULL, '2aee7775ef5e699f1405f81050e1b4e4399c48d00f45e43a8a1a798f5fe55115', 1221, '2030-01-01 00:01:50+00', NULL, NULL, NULL);
INSERT INTO game.orders OVERRIDING SYSTEM VALUE VALUES ('c59d3e42-3872-405f-8f1f-a138adb11ea0', 3, 'omintsent', 'breed', 180000000000, '{"parentA": "1099511627784", "parentB": "1099511627785", "rarityA": "mythic", "rarityB": "mythic"}', '{898507}', '4516f3b367c47cd697ccd0c1334a356ee6aebc8c204ca956873444be908b0e62', 24, 1090, '2030-01-01 00:01:00+00', '2030-01-01 00:01:00+00', '2030-01-01 00:16:00+00', 'decided', NULL, 'fcfc168f53be7817cb8ac2b242352a1be2330f6f47807c590084623317ea29a6', 1121, '2030-01-01 00:01:00+00', '00000479ac3521f3fb76d3c3ff105c3057a680fd73be458a5149fe047431e5a1', 4126, 'mythic');
INSERT INTO game.orders OVERRIDING SYSTEM VALUE VALUES ('fc6dee73-9253-4a38-880f-f41514658cb9', 4, 'omintlost', 'breed', 180000000000, '{"parentA": "1099511627787", "parentB": "1099511627788", "rarityA": "mythic", "rarityB": "mythic"}', '{898507}', 'de2720e7fcbacc7f3cd398c2d0a0e7ce006fd56ff7eb8512d74a4c44aea99b8d', 24, 1090, '2030-01-01 00:01:00+00', '2030-01-01 00:01:00+00', '2030-01-01 00:16:00+00', 'decided', NULL, '2ea703b643855195264aa0d35a8f9cf9d93e03e7586167be48a3d0b912ab8bbf', 1121, '2030-01-01 00:01:00+00', '00000479ac3521f3fb76d3c3ff105c3057a680fd73be458a5149fe047431e5a1', 1075, 'mythic');
INSERT INTO game.orders OVERRIDING SYSTEM VALUE VALUES ('0904dd9d-40d3-47b2-83f4-bf2deb1f0184', 5, 'omintrefused', 'breed', 180000000000, '{"parentA": "1099511627790", "parentB": "1099511627791", "rarityA": "mythic", "rarityB": "mythic"}', '{898507}', '6a5adfe274fbf5167c5bf65c7f67d8d79d731dc656590edaf650100a6f44bf1b', 24, 1090, '2030-01-01 00:01:00+00', '2030-01-01 00:01:00+00', '2030-01-01 00:16:00+00', 'decided', NULL, '43a5a7c9c08287f73f0ec408b42a64e6bb78de7f3c80f878925afd6392cc2053', 1121, '2030-01-01 00:01:00+00', '00000479ac3521f3fb76d3c3ff105c3057a680fd73be458a5149fe047431e5a1', 6961, 'mythic');
INSERT INTO game.orders OVERRIDING SYSTEM VALUE VALUES ('b373460f-1b96-489b-8e33-c3587650c134', 6, 'omintunsignd', 'breed', 180000000000, '{"parentA": "1099511627793", "parentB": "1099511627794", "rarityA": "mythic", "rarityB": "mythic"}', '{898507}', 'a2a493ac9490cda5b447d106fc894e933223831f8896c64df00d19d6213b5efa', 24, 1090, '2030-01-01 00:01:00+00', '2030-01-01 00:01:00+00', '2030-01-01 00:16:00+00', 'decided', NULL, 'a297a214f0f4f8133804437e23c87236820020372155fc46a5215aef742afe9b', 1121, '2030-01-01 00:01:00+00', '00000479ac3521f3fb76d3c3ff105c3057a680fd73be458a5149fe047431e5a1', 987, 'mythic');
INSERT INTO game.orders OVERRIDING SYSTEM VALUE VALUES ('d746baa5-115f-4d22-80af-c7e4c183d562', 8, 'oopen', 'breed', 180000000000, '{"parentA": "1099511627801", "parentB": "1099511627802", "rarityA": "mythic", "rarityB": "mythic"}', '{898507}', '5dbd664aa2b076235f8bf655f9537a50138d191e681c14e9638d81edd6e58ca2', 24, 1230, '2030-01-01 00:02:10+00', '2030-01-01 00:02:10+00', '2030-01-01 00:17:10+00', 'open', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO game.orders OVERRIDING SYSTEM VALUE VALUES ('85270755-78ad-4c6f-8065-8bd73f163dd6', 9, 'opaying', 'breed', 180000000000, '{"parentA": "1099511627804", "parentB": "1099511627805", "rarityA": "mythic", "rarityB": "mythic"}', '{898507}', '9b51e48b9a264371d3f39126ba6303e791c6eca5659794bb31928b8b0c38e65a', 24, 1230, '2030-01-01 00:02:10+00', '2030-01-01 00:02:10+00', '2030-01-01 00:17:10+00', 'paying', NULL, 'e77796a9a5ebf1680325c5e0da8835f977e5ab226fdb6b9580b04a19a0549099', NULL, '2030-01-01 00:02:10+00', NULL, NULL, NULL);
INSERT INTO game.orders OVERRIDING SYSTEM VALUE VALUES ('fad23781-3df0-457e-8cdc-ee07eedc9c29', 10, 'oreplylost', 'breed', 180000000000, '{"parentA": "1099511627807", "parentB": "1099511627808", "rarityA": "mythic", "rarityB": "mythic"}', '{898507}', 'e49297b3ed7965b025a423317bc5a561e274f5a2d731480b899d85c1f96234da', 24, 1230, '2030-01-01 00:02:10+00', '2030-01-01 00:02:10+00', '2030-01-01 00:17:10+00', 'paying', NULL, '33966b5c0b688ed5e1ac3a504d855296c32e87fcc37ebc702e66acbfaa211e98', NULL, '2030-01-01 00:02:10+00', NULL, NULL, NULL);
INSERT INTO game.orders OVERRIDING SYSTEM VALUE VALUES ('587c4f15-3817-4de2-8da4-467c09271a64', 11, 'odropped', 'breed', 180000000000, '{"parentA": "1099511627810", "parentB": "1099511627811", "rarityA": "mythic", "rarityB": "mythic"}', '{898507}', '0751330675da56b6fa9ebac1a22997fe8cf053f34d666810b735a69acc78d89a', 24, 1230, '2030-01-01 00:02:10+00', '2030-01-01 00:02:10+00', '2030-01-01 00:17:10+00', 'paying', NULL, '281e4d05daf9472a9d0ba7c7908decf4ccef8c3d7d2d39ce24bbbe1dd196d8a1', NULL, '2030-01-01 00:02:10+00', NULL, NULL, NULL);
INSERT INTO game.orders OVERRIDING SYSTEM VALUE VALUES ('b2df7ebc-c4f0-4971-8500-e112b1fbb3fa', 12, 'ounsent', 'breed', 180000000000, '{"parentA": "1099511627813", "parentB": "1099511627814", "rarityA": "mythic", "rarityB": "mythic"}', '{898507}', '6c69caf34505fc8d9e12d6be627c6d7c5fd21b50d9d1979bb39c5ea01e102f53', 24, 1230, '2030-01-01 00:02:10+00', '2030-01-01 00:02:10+00', '2030-01-01 00:17:10+00', 'paying', NULL, '9f4addf07cdf3760f1bd9a33e079e9e6ab7adb05e31db0fe236165db3224a6ed', NULL, '2030-01-01 00:02:10+00', NULL, NULL, NULL);
INSERT INTO game.orders OVERRIDING SYSTEM VALUE VALUES ('23b6619c-7a7c-45dd-8058-22b0b891ff39', 13, 'orefused', 'breed', 180000000000, '{"parentA": "1099511627816", "parentB": "1099511627817", "rarityA": "mythic", "rarityB": "mythic"}', '{898507}', '029951f36d6dddd24e5c89cdbd3595f6b1b37d7fc472f1e7d76a7f0fdd86ab15', 24, 1230, '2030-01-01 00:02:10+00', '2030-01-01 00:02:10+00', '2030-01-01 00:17:10+00', 'open', 'Your account is out of CPU. Stake or power up WAX for CPU, then try again.', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO game.orders OVERRIDING SYSTEM VALUE VALUES ('c319811c-f976-4134-8d40-b35ce524fbf6', 14, 'orefusedlate', 'breed', 180000000000, '{"parentA": "1099511627819", "parentB": "1099511627820", "rarityA": "mythic", "rarityB": "mythic"}', '{898507}', '3b7ea79fe8b458531c7aac233162e8dc7fe1e90dfd6ef755a6d264cbaf4f0741', 24, 1230, '2030-01-01 00:02:10+00', '2030-01-01 00:02:10+00', '2030-01-01 00:17:10+00', 'open', 'Your account is out of CPU. Stake or power up WAX for CPU, then try again.', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO game.payout_checks VALUES ('withdrawal', '2030-01-01 00:00:00.5+00', '2030-01-01 00:02:10+00');
INSERT INTO game.payout_checks VALUES ('mint', '2030-01-01 00:00:28.5+00', '2030-01-01 00:02:10+00');
INSERT INTO game.pool VALUES (true, 0, 0, 0, 0, 0, 0);
INSERT INTO game.rate_limits VALUES ('calls:unknown', 31557602, 30);
INSERT INTO game.rates VALUES (0, 1000000000000000000, 0);
INSERT INTO game.requests VALUES ('wdone', 'first', '7163def15b433e31b96b1bb1a566c5733d0233e3dd74a840be44e1de78e68292', '{"jobId":"76cdb9cb-4ab1-49cd-8c7e-cce45e72be31"}', '2030-01-01 00:00:00+00');
INSERT INTO game.requests VALUES ('wexpired', 'first', 'c46d7f9022b4670cd08cc7d526546227e9fdd5d4f374ab57efe6b1b9f16a3226', '{"jobId":"04323295-0d19-488c-8457-f526f88b2e82"}', '2030-01-01 00:01:00+00');
INSERT INTO game.requests VALUES ('wsent', 'first', 'a3960ea6d764a6adbe493587ac6f7bd47214c6c4c6ecb3b4e3a937b402ccf6e6', '{"jobId":"539b7388-850b-4f1a-813d-f8977b775a22"}', '2030-01-01 00:02:10+00');
INSERT INTO game.requests VALUES ('wreplylost', 'first', '9e3a9a49018c7799c14989e054c037295bb09219269a6b1dc944103c2db3db46', '{"jobId":"aec2eb27-0b2c-42e4-8f8e-b621410fb235"}', '2030-01-01 00:02:10+00');
INSERT INTO game.requests VALUES ('wdropped', 'first', '3cce507533ba80c2d246f151b948f7ec9501928aacc0101b7d48b5a06e98d2a7', '{"jobId":"055d342a-c948-4e30-8e3d-706e7774fc89"}', '2030-01-01 00:02:10+00');
INSERT INTO game.requests VALUES ('wrefused', 'first', 'b426e0321c7bfded16fe300b691d932b75148188295c3cfe6ad44199bff13e90', '{"jobId":"2d501e9b-0984-4249-844f-d41699d5aad0"}', '2030-01-01 00:02:10+00');
INSERT INTO game.requests VALUES ('wunsigned', 'first', 'd86d7a84e7b5a9098768e994cd106679f85a237dbcd92a40294a513b413e5851', '{"jobId":"d6d27a0f-2be3-41a7-851c-e6a8ea5f6032"}', '2030-01-01 00:02:10+00');
INSERT INTO game.requests VALUES ('wunsent', 'first', '59501eec0fa1f0512c4774e3096c71d7394739cc6aae6a245e5275b73b9aff16', '{"jobId":"aec292bf-86cd-49b9-84d4-d77a774576bb"}', '2030-01-01 00:02:10+00');
INSERT INTO game.requests VALUES ('wrefundasked', 'first', '13527a75ac16bec17947f17e4a5dfd063f9b57ebe8e7ecbe82fbfcce70df258a', '{"jobId":"cd8711b3-0684-4c2e-89d6-568eb12bac6a"}', '2030-01-01 00:02:10+00');
INSERT INTO game.roulette_draws VALUES ('7679aad3-6a67-447e-8b16-461ac39f3425', 'bburned', '{"name": "Captain Banana", "type": "nft", "rarity": "rare", "asset_id": "1099511627779", "template_id": 898504}', '{"data": {"asset_id": "1099511627779", "asset_owner": "bburned"}, "name": "burnasset", "account": "atomicassets", "authorization": [{"actor": "bburned", "permission": "active"}]}', '2030-01-01 00:10:00+00', 'burned', 'bab486043194d62fdfbf13cab51aa4f19cd372318ba86536132881c2e4e62890', NULL);
INSERT INTO game.roulette_draws VALUES ('d9d4240c-d51b-4ec0-8907-8ee76610c254', 'bdrawn', '{"name": "Captain Banana", "type": "nft", "rarity": "rare", "asset_id": "1099511627822", "template_id": 898504}', '{"data": {"asset_id": "1099511627822", "asset_owner": "bdrawn"}, "name": "burnasset", "account": "atomicassets", "authorization": [{"actor": "bdrawn", "permission": "active"}]}', '2030-01-01 00:12:10+00', 'drawn', NULL, NULL);
INSERT INTO game.roulette_draws VALUES ('bdc40e56-5bb4-474e-8ff1-0ab60f75acda', 'breplylost', '{"name": "Captain Banana", "type": "nft", "rarity": "rare", "asset_id": "1099511627823", "template_id": 898504}', '{"data": {"asset_id": "1099511627823", "asset_owner": "breplylost"}, "name": "burnasset", "account": "atomicassets", "authorization": [{"actor": "breplylost", "permission": "active"}]}', '2030-01-01 00:12:10+00', 'sent', '3a1f178b010c10ebaa63c1b4f43a455a5fba0b2309d6c9a0a4e0d3a7b1e92930', NULL);
INSERT INTO game.roulette_draws VALUES ('a0a90060-39e9-464f-8a4b-21486575688e', 'bunsent', '{"name": "Captain Banana", "type": "nft", "rarity": "rare", "asset_id": "1099511627824", "template_id": 898504}', '{"data": {"asset_id": "1099511627824", "asset_owner": "bunsent"}, "name": "burnasset", "account": "atomicassets", "authorization": [{"actor": "bunsent", "permission": "active"}]}', '2030-01-01 00:12:10+00', 'sent', 'f9d8f9414449584171b63304a98cf7cc206935f28c7c4e1e5b77b87cc1a133cc', NULL);
INSERT INTO game.worker_steps VALUES ('moves', '2030-01-01 00:01:00+00', NULL);
INSERT INTO game.worker_steps VALUES ('ownership', '2030-01-01 00:01:00+00', NULL);
INSERT INTO game.worker_steps VALUES ('payouts', '2030-01-01 00:01:00+00', NULL);
INSERT INTO game.worker_steps VALUES ('payments', '2030-01-01 00:01:00+00', NULL);
INSERT INTO game.worker_steps VALUES ('draws', '2030-01-01 00:01:00+00', NULL);
INSERT INTO game.worker_steps VALUES ('jobs', '2030-01-01 00:01:00+00', NULL);
INSERT INTO game.worker_steps VALUES ('minted_ids', '2030-01-01 00:01:00+00', NULL);
INSERT INTO game.worker_steps VALUES ('sweep', '2030-01-01 00:01:00+00', NULL);
INSERT INTO supabase_migrations.schema_migrations VALUES ('20261225000100', NULL, 'ledger');
INSERT INTO supabase_migrations.schema_migrations VALUES ('20261225000200', NULL, 'callers');
INSERT INTO supabase_migrations.schema_migrations VALUES ('20261225000300', NULL, 'staking');
INSERT INTO supabase_migrations.schema_migrations VALUES ('20261225000400', NULL, 'outbox_and_orders');
INSERT INTO supabase_migrations.schema_migrations VALUES ('20261225000500', NULL, 'imports');
INSERT INTO supabase_migrations.schema_migrations VALUES ('20261225001000', NULL, 'logs_bucket');
INSERT INTO supabase_migrations.schema_migrations VALUES ('20261225001100', NULL, 'worker_schedule');
INSERT INTO supabase_migrations.schema_migrations VALUES ('20261225001200', NULL, 'roulette');
INSERT INTO supabase_migrations.schema_migrations VALUES ('20261225001300', NULL, 'staked_ids');
SELECT pg_catalog.setval('game.ledger_id_seq', 19, true);
SELECT pg_catalog.setval('game.orders_number_seq', 14, true);
SELECT pg_catalog.setval('game.stakes_id_seq', 1, false);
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
REVOKE ALL ON FUNCTION game.apply_transfers() FROM PUBLIC;
REVOKE ALL ON FUNCTION game.refuse_change() FROM PUBLIC;
