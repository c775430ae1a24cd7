import { actionPages } from '@bananas/clients/history/action-pages';
import type { PastAction } from '@bananas/clients/history/past-action';
import { parseDecimal, TOKEN_SYMBOL } from '@bananas/domain/money/amount';
import { NFT_CONTRACT } from '@bananas/domain/nfts/templates';
import { requireSigningAllowed } from '../controls/controls';
import { queryOne, toJson } from '../database/database';
import type { Deps } from '../deps';
import { Refusal } from '../http/refusal';
import type { Job } from './jobs';
import { jobIdInMemo } from './payout-action';

/** Signing goes on for this long while the history service is down. */
const GRACE_MS = 10 * 60_000;
/** One check of the history serves all payouts for this long. A database restore takes longer. */
const RECHECK_MS = 5000;
/** A history service may index a block's actions after later ones. */
const OVERLAP_MS = 5000;

/** A transfer or mint that the chain shows this backend, or its key, as having made. */
export interface Payout {
  txid: string;
  kind: Job['kind'];
  account: string;
  block: number;
  amount?: bigint | null | undefined;
  memo?: string | null;
  template_id?: number | null;
}

function toPayout({ txid, block, data }: PastAction, kind: Job['kind']): Payout {
  if (kind === 'mint') {
    const account = String(data.new_asset_owner);
    return { txid, kind, block, account, template_id: Number(data.template_id) };
  }
  const amount = parseDecimal(String(data.quantity).replace(` ${TOKEN_SYMBOL}`, ''));
  return { txid, kind, block, account: String(data.to), amount, memo: String(data.memo) };
}

/** Pages of payouts from the time `after` on, each with the time that it reaches. */
export async function* payoutPages(
  { history, settings }: Deps,
  kind: Job['kind'],
  after: number,
): AsyncGenerator<{ payouts: Payout[]; until: number }> {
  const [account, filter] =
    kind === 'mint'
      ? [settings.MINTER_ACCOUNT, `${NFT_CONTRACT}:mintasset`]
      : [settings.TREASURY_ACCOUNT, `${settings.TOKEN_CONTRACT}:transfer`];
  // The memo finds withdrawals that were signed under an earlier hot permission.
  const isPayout = ({ authorization, data }: PastAction): boolean =>
    authorization.some(
      ({ actor, permission }) =>
        actor === account && (permission === settings.HOT_PERMISSION || jobIdInMemo(data.memo)),
    );

  for await (const actions of actionPages(history, { account, filter, after })) {
    const payouts = actions.filter(isPayout).map((action) => toPayout(action, kind));
    yield { payouts, until: actions.at(-1)?.time ?? after };
  }
}

export async function noteUnknownPayouts({ db }: Deps, payouts: readonly Payout[]): Promise<void> {
  await db.query(
    `insert into game.unknown_payouts (txid, kind, account, amount, template_id, memo, block)
     select * from jsonb_to_recordset($1) as seen (txid text, kind text, account text,
       amount numeric, template_id integer, memo text, block bigint)
     where not exists (select from game.broadcasts where txid = seen.txid)
     on conflict do nothing`,
    [toJson(payouts)],
  );
}

/**
 * Every payout is saved before it is sent. So one on chain that is not saved means that the
 * database is older than the chain, or that someone else has the key; signing on could pay twice.
 */
export async function checkPayouts(deps: Deps, kind: Job['kind']): Promise<void> {
  const { db, clock } = deps;
  const { seen_until } = await queryOne<{ seen_until: Date }>(
    db,
    'select seen_until from game.payout_checks where kind = $1',
    [kind],
  );
  const mark = (column: string, time: number): Promise<unknown> =>
    db.query(`update game.payout_checks set ${column} = $2 where kind = $1`, [
      kind,
      new Date(time),
    ]);

  const after = Math.max(seen_until.getTime() - OVERLAP_MS, 0);
  const startedAt = clock.real();
  try {
    for await (const { payouts, until } of payoutPages(deps, kind, after)) {
      await noteUnknownPayouts(deps, payouts);
      await mark('seen_until', until);
    }
  } catch (error) {
    await mark('failed_at', clock.real());
    throw error;
  }
  await mark('checked_at', startedAt);
}

/** Whether the history was compared with the database within `graceMs`, if need be by doing so now. */
export async function arePayoutsChecked(
  deps: Deps,
  kind: Job['kind'],
  graceMs: number,
): Promise<boolean> {
  const { checked_at, failed_at } = await queryOne<{ checked_at: Date; failed_at: Date }>(
    deps.db,
    'select checked_at, failed_at from game.payout_checks where kind = $1',
    [kind],
  );
  const now = deps.clock.real();
  const isWithinGrace = now - checked_at.getTime() < graceMs;
  if (now - Math.max(checked_at.getTime(), failed_at.getTime()) < RECHECK_MS) return isWithinGrace;
  return checkPayouts(deps, kind).then(
    () => true,
    () => isWithinGrace,
  );
}

export async function requirePayoutsKnown(deps: Deps, kind: Job['kind']): Promise<void> {
  if (!(await arePayoutsChecked(deps, kind, GRACE_MS))) {
    throw new Refusal(503, 'history_unavailable', 'Waiting for the chain’s history to come back.');
  }
  await requireSigningAllowed(deps.db);
}
