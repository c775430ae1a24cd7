-- Claims go through the platform's requests, under the owner's lock.
drop function game.read_claim, game.write_claim;
drop trigger keeps_rate_sum on game.pool;
drop function game.refuse_outdated_pool_change;

-- The new name also stops every earlier worker before it changes a stake.
alter table game.follower rename to transfer_follower;

insert into game.features (name, has_actions, has_worker, pause_notice)
values ('staking', true, true, 'Staking is paused for now. Your stakes keep earning.')
on conflict (name) do update set has_worker = true, pause_notice = excluded.pause_notice;
insert into game.budgets (feature, setting) values ('staking', 'REWARD_POOL');

create view game.stake_records as
select id, nft_id, owner, template_id, kind, rarity, staked_at, staked_block, prior_seconds, ended_at,
  end_reason
from game.stakes;
comment on view game.stake_records is
  'Published. Every stake there has been. Times are seconds on the game''s clock, and an active one has no `ended_at`.';

create view game.followed_transfers as
select cursor ->> 'transfer' as last_transfer, final_block, final_block - reached_block as behind,
  final_seen_at
from game.transfer_follower;
comment on view game.followed_transfers is
  'Published. How far NFT transfers have been followed, and the last final block seen.';

comment on view game.pool_with_claims is
  'Published. The reward pool''s totals, for `poolAt` in staking''s contract.';

-- After 24 halvings a stake earns too little to tell apart.
create function game.stake_cohorts(now bigint, period bigint)
returns table (kind text, rarity text, count bigint, settled_age bigint, age bigint)
language sql stable as $$
  select kind, rarity, count(*), floor(avg(settled_age))::bigint, floor(avg(age))::bigint
  from game.stakes,
    lateral (select prior_seconds + settled_at - staked_at as settled_age,
                    prior_seconds + now - staked_at as age) as ages
  where ended_at is null
  group by kind, rarity, least(settled_age / period, 24), least(age / period, 24)
$$;
revoke all on function game.stake_cohorts from public;
comment on function game.stake_cohorts is
  'Published. Active stakes that share their periods, for `estimateEarnings` in staking''s contract.';
