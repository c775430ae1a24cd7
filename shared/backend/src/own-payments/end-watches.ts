import { toJson } from '@bananas/domain/wire/to-json';
import type { Deps } from '../deps/deps';
import type { Feed } from './feeds';
import { findCursor, type Reading } from './read-burns';

/**
 * An order is watched until two history hosts have listed all of its time. One is enough if it has
 * no gaps, and every other says that it begins too late. A host that fails says nothing.
 */
export async function endWatches(
  deps: Deps,
  feed: Feed,
  readings: readonly Reading[],
): Promise<void> {
  const hosts = [];
  for (const url of deps.history.hosts) {
    const begins = readings.find((reading) => reading.url === url)?.begins ?? 0;
    hosts.push({ ...(await findCursor(deps, feed, url)), begins });
  }
  await deps.db.query(
    `update game.orders set is_watched = false where id = any(array(
       select id from game.orders
       where is_watched and ${feed.orders} and expires_at < $2
         and not exists (select from game.broadcasts where order_id = orders.id and state = 'live')
         and (
           select count(*) filter (where has_listed) >= 2
             or (bool_or(has_listed and missing = 0) and bool_and(has_listed or begins > opened))
           from jsonb_to_recordset($1) as host ("from" bigint, until bigint, missing bigint, begins bigint),
             lateral (select extract(epoch from opened_head_at) * 1000 as opened) as times,
             lateral (
               select ("from" <= opened and extract(epoch from expires_at) * 1000 <= until) is true
                 as has_listed
             ) as listing
         )
       limit 1000 for no key update skip locked
     ))`,
    [toJson(hosts), new Date(deps.clock.real())],
  );
}
