import { commitTo } from '@bananas/domain/orders/draw';
import { amountFields } from '@bananas/domain/wire/amount-twins';
import { type OrdersAnswer, type OrderView, STILL_LOOKING } from '@bananas/domain/wire/order';
import type { ToSign } from '@bananas/domain/wire/signing';
import type * as v from 'valibot';
import { lastPosition, type Position, secondsUntilFinal } from '../chain/chain-position';
import type { Deps } from '../deps/deps';
import type { Job } from '../outbox/jobs';
import { requireSameAccount } from '../wallet-auth/wallet-token';
import {
  hasDraw,
  isOverdue,
  orderNotFound,
  type OrderRow,
  paymentActions,
  rulesOf,
  termsOf,
} from './order-row';
import { balanceProofOf, proofOf } from './order-proofs';
import { revealIfExpired } from './order-states';

const PAGE = 20;

/** The job of one prize, with the transaction that a node has taken for it. */
interface Mint extends Pick<Job, 'state' | 'notice'> {
  place: number;
  finished_at: string | null;
  asset_id: string | null;
  txid: string | null;
  block: number | null;
  minted_id: string | null;
}

export interface DescribedRow extends OrderRow {
  mints: Mint[];
  /** Where the payment is, or where a node said it put it. */
  expected_block: number | null;
}

// Plain joins would do, but planning them reads more pages of a large table than running them.
export const SELECT_ORDERS = `
  select orders.*,
    (select block from game.broadcasts where txid = payment_txid) as expected_block,
    (
      select coalesce(json_agg(mint order by place), '[]') from (
        select place, state, notice, finished_at, asset_id, txid, block, minted_id from game.jobs
        left join lateral (
          select txid, block, minted_id from game.broadcasts
          where job_id = jobs.id and accepted limit 1
        ) as sent on true
        where order_id = orders.id
      ) as mint
    ) as mints
  from game.orders`;

/** Why one of its mints waits or was refunded, or else what became of its last payment. */
export function noticeOf({ mints, notice }: DescribedRow): string | null {
  return mints.find((mint) => mint.notice)?.notice ?? notice;
}

function stepOf(row: DescribedRow, now: number): OrderView['step'] {
  const { state, mints } = row;
  if (state === 'open') return isOverdue(row, now) && !row.is_watched ? 'expired' : 'sign';
  if (state === 'paying') return 'payment';
  if (state === 'paid') return hasDraw(row) ? 'draw' : 'mint';
  if (state !== 'decided') return state;
  const owed = mints.filter((mint) => mint.state !== 'refunded');
  if (owed.length === 0 && mints.length > 0) return 'refunded';
  return owed.every(({ txid }) => txid !== null) ? 'done' : 'mint';
}

function secondsLeft(
  row: DescribedRow,
  position: Position | undefined,
  now: number,
): number | null {
  if (row.expected_block === null || (row.state !== 'paying' && row.state !== 'paid')) return null;
  return secondsUntilFinal(position, row.expected_block + row.draw_distance, now);
}

export function describe(
  row: DescribedRow,
  position: Position | undefined,
  now: number,
): OrderView {
  const { mints } = row;
  const prizes = row.results.map((result, place) => {
    const mint = mints.find((each) => each.place === place);
    const is_refunded = mint?.state === 'refunded';
    const { txid: tx = null, asset_id = null, minted_id = null } = mint ?? {};
    return { ...result, tx, asset_id, likely_asset_id: asset_id ?? minted_id, is_refunded };
  });
  const [first] = prizes;
  const { rarity = null, template_id = null, tx = null, asset_id = null } = first ?? {};

  const outcome = mints.length > 0 ? 'mint' : 'nothing';
  return {
    order_id: row.id,
    kind: row.kind,
    title: row.title,
    step: stepOf(row, now),
    seconds_left: secondsLeft(row, position, now),
    notice: isOverdue(row, now) && row.is_watched ? STILL_LOOKING : noticeOf(row),
    ...amountFields('price', row.price),
    pay: row.pay,
    created_at: row.created_at.toISOString(),
    expires_at: row.expires_at.toISOString(),
    commitment: commitTo(row.seed),
    terms: hasDraw(row) ? termsOf(row) : null,
    rules: rulesOf(row),
    draw_distance: row.draw_distance,
    payment_tx: row.payment_txid,
    outcome: row.state === 'decided' ? outcome : null,
    prizes,
    rarity,
    template_id,
    tx,
    asset_id,
    likely_asset_id: first?.likely_asset_id ?? null,
    proof: proofOf(row),
    balance_proof: balanceProofOf(row),
  };
}

export interface KnownOrder {
  /** For the collector. */
  order: OrderView;
  /** What a payment on chain holds: one transfer, or a burn of each NFT. */
  actions: [ToSign, ...ToSign[]];
  /** As the offer had them. */
  data: unknown;
  detail: unknown;
}

export async function readOwnRow(deps: Deps, account: string, id: string): Promise<DescribedRow> {
  const [row] = await deps.db.query<DescribedRow>(`${SELECT_ORDERS} where id = $1`, [id]);
  if (row?.feature !== deps.feature) throw orderNotFound();
  requireSameAccount(account, row.account);
  return row;
}

export async function toKnownOrder(deps: Deps, row: DescribedRow): Promise<KnownOrder> {
  const order = describe(row, await lastPosition(deps.db), deps.clock.real());
  return { order, actions: paymentActions(deps.settings, row), data: row.data, detail: row.detail };
}

/** One of this feature's orders. It refuses one that is another account's. */
export async function readOrder(deps: Deps, account: string, id: string): Promise<KnownOrder> {
  const row = await readOwnRow(deps, account, id);
  const hasChanged = await revealIfExpired(deps, row);
  return toKnownOrder(deps, hasChanged ? await readOwnRow(deps, account, id) : row);
}

/** One page, newest first. With no feature, it has those of any feature that give a prize. */
export async function listOrders(
  { db, clock, feature }: Pick<Deps, 'db' | 'clock'> & { feature?: string },
  account: string,
  before?: string,
): Promise<v.InferInput<typeof OrdersAnswer>> {
  const rows = await db.query<DescribedRow>(
    `${SELECT_ORDERS}
     where account = $1 and ($2::numeric is null or number < $2::numeric)
       and coalesce(feature = $4, prizes <> '[]')
       and (state <> 'open' or (notice is not null and expires_at > $3))
     order by number desc limit ${PAGE + 1}`,
    [account, before ?? null, new Date(clock.real()), feature ?? null],
  );
  const position = await lastPosition(db);
  const page = rows.slice(0, PAGE);
  return {
    orders: page.map((row) => describe(row, position, clock.real())),
    next: rows.length > PAGE ? String(page.at(-1)?.number) : null,
  };
}
