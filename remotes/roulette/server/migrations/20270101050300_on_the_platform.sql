-- A draw is an order with no prize. It lasted 10 minutes, and the clocks may differ by 30 seconds.
insert into game.orders (id, feature, account, kind, title, price, burns, memo, prizes, wording, detail,
  seed, draw_distance, opened_block, opened_head_at, created_at, expires_at, state, notice, failure_code,
  payment_txid, payment_block, is_spared)
select id, 'roulette', account, 'burn', 'Burn ' || what,
  coalesce(units, 0), array_remove(array[asset_id], null), 'RUSSIAN ROULETTE ' || id, '[]',
  jsonb_strip_nulls(jsonb_build_object(
    'label', case when units is null then 'NFT burn' else 'Token burn' end,
    'note', (drawn ->> 'name') || ' #' || asset_id,
    'done', case when units is null then 'NFT Burned!' else 'Tokens Burned!' end,
    'description', 'Success! Burned ' || what,
    'expired', 'This draw has expired.'
  )),
  drawn, repeat('0', 64), 0,
  greatest(final_block - 2 * greatest(ceil(extract(epoch from final_seen_at - expires_at)) + 630, 0), 0),
  expires_at - interval '630 seconds', expires_at - interval '10 minutes', expires_at,
  case state
    when 'drawn' then 'open' when 'sent' then 'paying' when 'burned' then 'decided'
    when 'refused' then 'failed' else 'unconfirmed'
  end,
  case state
    when 'unconfirmed' then
      'The burn was sent, but the chain has not confirmed it. Check your wallet before you play again.'
    else refusal ->> 'message'
  end,
  refusal ->> 'code', txid,
  (select block from game.broadcasts where txid = draws.txid and broadcasts.state = 'final'),
  exists (select from game.stake_records where nft_id = asset_id and owner = account and ended_at is null)
from game.roulette_draws as draws, game.followed_transfers,
  lateral (select drawn ->> 'asset_id' as asset_id, (drawn ->> 'amount_units')::numeric as units) as price,
  lateral (
    select case
      when units is not null then
        rtrim(to_char(units * 0.00000001, 'FM999,999,999,999,990.99999999'), '.') || ' BANANAS'
      when drawn ->> 'name' = '#' || asset_id then '#' || asset_id
      else (drawn ->> 'name') || ' #' || asset_id
    end as what
  ) as words
order by draws.number;

update game.broadcasts set order_id = id from game.roulette_draws as draws where draws.txid = broadcasts.txid;
update game.requests set result = json_build_object('id', result -> 'draw_id') where result -> 'draw_id' is not null;

-- The history is paged by this number, so burns and the other orders must share the order of time.
update game.orders set number = ordered.place
from (select id, row_number() over (order by created_at, number) as place from game.orders) as ordered
where orders.id = ordered.id and exists (select from game.roulette_draws);

drop table game.roulette_draws;
