import { recentPosition } from '../chain/chain-position';
import { recentSurvey } from '../chain/recent-survey';
import { queryOne } from '../database/database';
import type { Deps } from '../deps/deps';
import { type Feed, feedsOf } from './feeds';
import type { PastAction } from '@bananas/clients/history/past-action';
import { CodedError } from '@bananas/domain/errors';
import { paymentActions } from '../orders/order-row';
import { adoptPayment, matchOrders, readPaymentStates } from './adopt-payment';
import { endWatches } from './end-watches';
import { provePayment } from './prove-payment';
import { type Reading, readBurns, saveCursor } from './read-burns';

/** Each reads a whole block. */
const PROOFS_PER_ROUND = 3;
const PROVING_MS = 3000;
/** An unpaid order that is still in doubt this long after its time is for the operator to hear of. */
const OVERDUE_MS = 2 * 3_600_000;

async function readHosts(deps: Deps, feed: Feed, since: number): Promise<Reading[]> {
  const { current, failures } = await recentSurvey(deps);
  const answers = await deps.inParallel(current, (host) =>
    readBurns(deps, feed, host, since).catch((error: unknown) => {
      failures.push(error);
      return undefined;
    }),
  );
  const readings = answers.filter((reading) => reading !== undefined);
  if (readings.length === 0) throw failures[0];
  return readings;
}

/** Adopts the payments that no order has yet. Gives the burns that no cursor may pass. */
async function takeUp(deps: Deps, burns: readonly PastAction[]): Promise<Set<PastAction>> {
  const states = await readPaymentStates(deps.db, burns);
  const unsettled = new Set(burns.filter((burn) => states.get(burn) === 'followed'));
  const strays = burns.filter((burn) => !states.has(burn)).toSorted((a, b) => a.time - b.time);
  const deadline = deps.clock.real() + PROVING_MS;
  const tried = new Map<string, boolean>();
  for (const [burn, order] of await matchOrders(deps.db, deps, strays)) {
    const asked = paymentActions(deps.settings, order);
    // Several hosts list the same burn.
    const claim = JSON.stringify([burn.txid, burn.block, burn.time, asked]);
    if (!tried.has(claim) && tried.size < PROOFS_PER_ROUND && deps.clock.real() < deadline) {
      const proof = await provePayment(deps, burn, asked);
      tried.set(claim, proof === 'false');
      if (typeof proof === 'object') await adoptPayment(deps, burn, proof.expiresAt);
    }
    const isFalse = tried.get(claim);
    if (!isFalse) unsettled.add(burn);
  }
  return unsettled;
}

async function requireNoneOverdue({ db, clock }: Deps): Promise<void> {
  const overdue = await db.query(
    `select from game.orders where is_watched and state = 'open' and expires_at < $1 limit 1`,
    [new Date(clock.real() - OVERDUE_MS)],
  );
  if (overdue.length === 0) return;
  const message =
    'No second host has confirmed that an expired order is unpaid. HISTORY_HOSTS needs two that reach back to it.';
  throw new CodedError('history_partial', message);
}

async function followFeed(deps: Deps, feed: Feed): Promise<void> {
  const { since } = await queryOne<{ since: Date | null }>(
    deps.db,
    `select min(opened_head_at) as since from game.orders where is_watched and ${feed.orders}`,
  );
  if (!since) return;
  // Read first: a fork can still put a payment in any later block.
  const { final } = (await recentPosition(deps)).value;
  const readings = await readHosts(deps, feed, since.getTime());
  const unsettled = await takeUp(
    deps,
    readings.flatMap(({ burns }) => burns),
  );
  for (const { url, cursor, burns, reaches } of readings) {
    const waiting = burns.filter((burn) => unsettled.has(burn)).map(({ time }) => time - 1);
    const until = Math.max(cursor.until, Math.min(final.time, reaches, ...waiting));
    await saveCursor(deps, feed, url, { ...cursor, until });
  }
  await endWatches(deps, feed, readings);
}

/** A wallet may broadcast what it was only asked to sign, and the server may never get those bytes. */
export async function findOwnPayments(deps: Deps): Promise<void> {
  // Another round follows at once, and history keeps what it lists. So only the last of them asks.
  if (deps.budget.hasRunOut) return;
  for (const feed of feedsOf(deps.settings)) await followFeed(deps, feed);
  await requireNoneOverdue(deps);
}
