alter table game.roulette_draws
  drop constraint roulette_draws_state_check,
  add check (state in ('drawn', 'sent', 'burned', 'refused', 'unconfirmed'));
create index on game.roulette_draws (account) where state = 'sent';

-- Burns that were sent and never answered for. Nodes keep about a day of blocks, so older ones stay
-- unknown. The others' bytes were not saved: they are never sent again, and are looked for from
-- before the draw until the latest that they can expire.
update game.roulette_draws set state = 'unconfirmed'
from game.follower
where state = 'sent' and (final_block = 0 or expires_at < final_seen_at - interval '12 hours');

insert into game.broadcasts (txid, watcher, packed, expires_at, searched_block, due_at)
select txid, 'burn', '{}', expires_at + interval '1 hour',
  greatest(final_block - 2 * greatest(ceil(extract(epoch from final_seen_at - expires_at)) + 630, 0), 0),
  expires_at + interval '1 hour'
from game.roulette_draws, game.follower where state = 'sent'
on conflict do nothing;
