import { commitTo } from '../contract/draw';
import { amountFields } from '@bananas/domain/wire/amount-twins';
import { type BreedProof, type Order, type OrdersAnswer, STILL_LOOKING } from '../contract/orders';
import type * as v from 'valibot';
import {
  lastPosition,
  type Position,
  secondsUntilFinal,
} from '@bananas/backend/chain/chain-position';
import { queryOne } from '@bananas/backend/database/database';
import type { Deps } from '@bananas/backend/deps';
import type { Job } from '@bananas/backend/outbox/jobs';
import { type OrderRow, rulesOf, termsOf } from './order-row';

const PAGE = 20;

export type OrderView = v.InferInput<typeof Order>;

export interface DescribedRow extends OrderRow {
  job_state: Job['state'] | null;
  job_notice: string | null;
  job_finished_at: Date | null;
  template_id: number | null;
  mint_txid: string | null;
  asset_id: string | null;
  /** Where the payment is, or where a node said it put it. */
  expected_block: number | null;
  mint_block: number | null;
}

// Plain joins would do, but planning them reads more pages of a large table than running them.
export const SELECT_ORDERS = `
  select orders.*, jobs.state as job_state, jobs.notice as job_notice, jobs.template_id,
    jobs.finished_at as job_finished_at,
    mint.txid as mint_txid, mint.block as mint_block, jobs.asset_id, payment.block as expected_block
  from game.orders
    left join lateral (select block from game.broadcasts where txid = payment_txid limit 1) as payment on true
    left join lateral (select * from game.jobs where order_id = orders.id limit 1) as jobs on true
    left join lateral (
      select txid, block from game.broadcasts where job_id = jobs.id and accepted limit 1
    ) as mint on true`;

function isOverdue({ state, expires_at }: OrderRow, now: number): boolean {
  return state === 'open' && now > expires_at.getTime();
}

function stepOf(row: DescribedRow, now: number): Order['step'] {
  if (row.state === 'open') return isOverdue(row, now) && !row.is_watched ? 'expired' : 'sign';
  if (row.state === 'paying') return 'payment';
  if (row.state === 'paid') return row.parents ? 'draw' : 'mint';
  if (row.job_state === 'refunded') return 'refunded';
  return row.job_state === null || row.mint_txid !== null ? 'done' : 'mint';
}

function secondsLeft(
  row: DescribedRow,
  position: Position | undefined,
  now: number,
): number | null {
  if (row.expected_block === null || (row.state !== 'paying' && row.state !== 'paid')) return null;
  return secondsUntilFinal(position, row.expected_block + row.draw_distance, now);
}

/** The only place where the seed leaves the server, and only once the draw is recorded. */
function proofOf(row: DescribedRow): v.InferInput<typeof BreedProof> | null {
  const { seed, salt, payment_txid: payment_tx, payment_block, draw_block_id, roll } = row;
  const terms = termsOf(row);
  if (!terms || !payment_tx || !draw_block_id || payment_block === null || roll === null)
    return null;
  const draw_block = payment_block + row.draw_distance;
  const commitment = commitTo(seed);
  const drawn = { payment_tx, payment_block, draw_block, draw_block_id, roll };
  return { seed, commitment, terms, rules: rulesOf(row), salt, ...drawn };
}

export function describe(
  row: DescribedRow,
  position: Position | undefined,
  now: number,
): OrderView {
  const outcome = row.job_state === null ? 'nothing' : 'mint';
  return {
    order_id: row.id,
    kind: row.kind,
    step: stepOf(row, now),
    seconds_left: secondsLeft(row, position, now),
    notice: isOverdue(row, now) && row.is_watched ? STILL_LOOKING : (row.job_notice ?? row.notice),
    ...amountFields('price', row.price),
    created_at: row.created_at.toISOString(),
    expires_at: row.expires_at.toISOString(),
    commitment: commitTo(row.seed),
    terms: termsOf(row),
    rules: rulesOf(row),
    draw_distance: row.draw_distance,
    payment_tx: row.payment_txid,
    outcome: row.state === 'decided' ? outcome : null,
    rarity: row.rarity,
    template_id: row.template_id,
    tx: row.mint_txid,
    asset_id: row.asset_id,
    proof: proofOf(row),
  };
}

export async function describeOrder({ db, clock }: Deps, id: string): Promise<OrderView> {
  const row = await queryOne<DescribedRow>(db, `${SELECT_ORDERS} where orders.id = $1`, [id]);
  return describe(row, await lastPosition(db), clock.real());
}

/** One page, newest first. An order that never had a payment is left out. */
export async function listOrders(
  { db, clock }: Deps,
  account: string,
  before?: string,
): Promise<v.InferInput<typeof OrdersAnswer>> {
  const rows = await db.query<DescribedRow>(
    `${SELECT_ORDERS}
     where orders.account = $1 and ($2::numeric is null or number < $2::numeric)
       and (orders.state <> 'open' or (orders.notice is not null and orders.expires_at > $3))
     order by number desc limit ${PAGE + 1}`,
    [account, before ?? null, new Date(clock.real())],
  );
  const position = await lastPosition(db);
  const page = rows.slice(0, PAGE);
  return {
    orders: page.map((row) => describe(row, position, clock.real())),
    next: rows.length > PAGE ? String(page.at(-1)?.number) : null,
  };
}
