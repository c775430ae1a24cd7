import { ACTIVITY_CALL } from '@bananas/domain/wire/activity';
import type { ActivityView } from '../activity/activity-view';
import { orderActivity } from '../activity/order-activity';
import { withdrawalActivity } from '../activity/withdrawal-activity';
import { handleCall } from '../http/handle-call';
import { closeRequests } from '../requests/close-requests';
import { requireSameAccount } from '../wallet-auth/wallet-token';
import { explainDelays } from '../activity/explain-delays';

const SHORTEST_WAIT_MS = 1000;
const USUAL_WAIT_MS = 2000;
const LONGEST_WAIT_MS = 10_000;
/** Each poll is billed, and a pause may last for days. */
const HELD_UP = { afterMs: 5 * 60_000, waitMs: 60_000 };

/** Polls are rare while an item is held up or far from done, and frequent as it nears its end. */
function waitFor({ state, seconds_left, notice, created_at }: ActivityView, now: number): number {
  if (state !== 'pending') return USUAL_WAIT_MS;
  if (seconds_left === null) {
    return notice && now - Date.parse(created_at) > HELD_UP.afterMs
      ? HELD_UP.waitMs
      : USUAL_WAIT_MS;
  }
  const least = notice ? USUAL_WAIT_MS : SHORTEST_WAIT_MS;
  return Math.min(Math.max((seconds_left * 1000) / 2, least), LONGEST_WAIT_MS);
}

/** One poll for all of an account's work, whichever feature it belongs to. */
export default handleCall(ACTIVITY_CALL, async (payload, deps, account) => {
  requireSameAccount(account, payload.account);
  const requests = await closeRequests(deps, account, payload.requests);
  const ids = [...payload.ids, ...requests.flatMap(({ item_id }) => item_id ?? [])];
  const items = [
    ...(await orderActivity(deps, account, ids)),
    ...(await withdrawalActivity(deps, account, ids)),
  ];
  const explained = await explainDelays(deps, items);
  const waits = explained.map((item) => waitFor(item, deps.clock.real()));
  return {
    items: explained.toSorted((a, b) => b.created_at.localeCompare(a.created_at)),
    requests,
    poll_after_ms: waits.length > 0 ? Math.min(...waits) : LONGEST_WAIT_MS,
  };
});
