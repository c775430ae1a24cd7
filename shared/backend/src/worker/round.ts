import { sendAlerts } from '../alerts/send-alerts';
import { PLATFORM_CHECKS } from '../checks/platform-checks';
import { requireSigningAllowed } from '../controls/controls';
import type { Deps } from '../deps/deps';
import { withBudget } from '../deps/with-budget';
import { runSteps, type StepErrors } from '../features/run-steps';
import { followBlocks } from '../follower/follow-blocks';
import { runChecks } from '../health/run-checks';
import { countPlay } from '../history/daily-play';
import { spendAllowance } from '../limits/rate-limit';
import { pruneLogs } from '../logs/prune-logs';
import { deleteUnpaidOrders } from '../orders/delete-unpaid';
import { burnFees } from '../outbox/burn-fees';
import { checkPayoutsIfDue } from '../outbox/check-payouts';
import { confirmMintedIds } from '../outbox/confirm-minted-ids';
import { driveDueJobs, hasJobToSign } from '../outbox/drive-job';
import { findOwnPayments } from '../own-payments/find-own-payments';
import { pruneReleaseCounts } from '../releases/release-health';
import { pruneRequests } from '../requests/prune-requests';
import { callFeatures } from './call-features';
import { resendBroadcasts } from './resend-broadcasts';
import { rest } from './schedule';

/**
 * The worker's round, in order. Money comes first, and the features only after all of it. Work that
 * cannot wait a minute must also be named in the SQL function `game.worker_is_due`.
 */
const STEPS = {
  blocks: followBlocks,
  async payouts(deps: Deps): Promise<void> {
    await checkPayoutsIfDue(deps);
    await requireSigningAllowed(deps.db);
  },
  fees: burnFees,
  jobs: driveDueJobs,
  resends: resendBroadcasts,
  own_payments: findOwnPayments,
  minted_ids: confirmMintedIds,
  async sweep({ db, clock }: Deps): Promise<void> {
    const now = clock.real();
    await db.query('delete from game.nonces where expires_at < $1', [new Date(now)]);
    await db.query('delete from game.rate_limits where minute < $1', [Math.floor(now / 60_000)]);
  },
  unpaid_orders: deleteUnpaidOrders,
  old_logs: pruneLogs,
  old_requests: pruneRequests,
  release_counts: pruneReleaseCounts,
  daily_play: countPlay,
};

/** Beyond those of the schedule. Work that can never end must not call the worker without pause. */
const EXTRA_ROUNDS_PER_MINUTE = 30;

/** Runs one round, and calls `goAgain` if a CPU budget has left work undone. Rounds may overlap. */
export async function runRound(given: Deps, goAgain: () => Promise<unknown>): Promise<StepErrors> {
  const deps = withBudget(given);
  const startedAt = deps.clock.real();
  const askForRound = (): Promise<unknown> =>
    spendAllowance(deps, 'extra rounds', EXTRA_ROUNDS_PER_MINUTE).then(goAgain, () => undefined);
  if (await hasJobToSign(deps)) deps.budget.expectSigning();
  const errors = await runSteps(deps, STEPS);
  // Before the features, so that the next payouts do not wait for a slow one.
  const { hasRunOut } = deps.budget;
  if (hasRunOut) await askForRound();
  const features = await callFeatures(deps);
  if (features.has_more && !hasRunOut) await askForRound();
  // These judge the round, so they come after its record.
  await runChecks(deps, PLATFORM_CHECKS);
  await sendAlerts(deps);
  if (!hasRunOut) await rest(deps, startedAt);
  return { ...features.errors, ...errors };
}
