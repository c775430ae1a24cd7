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

/** Polls are rare while an item is stuck or far from done, and frequent as it nears its end. */
function waitFor({ state, seconds_left, notice }: ActivityView): number {
  if (state !== 'pending' || seconds_left === null) return USUAL_WAIT_MS;
  return Math.max((seconds_left * 1000) / 2, notice ? USUAL_WAIT_MS : SHORTEST_WAIT_MS);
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
  return {
    items: explained.toSorted((a, b) => b.created_at.localeCompare(a.created_at)),
    requests,
    poll_after_ms: Math.min(LONGEST_WAIT_MS, ...explained.map(waitFor)),
  };
});
