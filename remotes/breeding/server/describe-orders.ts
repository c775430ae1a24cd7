import { commitTo } from '@bananas/domain/draw';
import { amountFields } from '@bananas/domain/wire/amount-twins';
import type { BreedProof, Order, OrdersAnswer } from '@bananas/domain/wire/orders';
import type * as v from 'valibot';
import { BLOCK_MS } from '../chain/block-time';
import { queryOne } from '../database/database';
import type { Deps } from '../deps';
import type { Job } from '../outbox/jobs';
import { type OrderRow, termsOf } from './order-row';

const PAGE = 20;

export type OrderView = v.InferInput<typeof Order>;

interface Row extends OrderRow {
  job_state: Job['state'] | null;
  job_notice: string | null;
  template_id: number | null;
  mint_txid: string | null;
  asset_id: string | null;
  /** Where the payment is, or where a node said it put it. */
  expected_block: number | null;
  final_block: number;
  final_seen_at: Date;
}

const SELECT = `
  select orders.*, jobs.state as job_state, jobs.notice as job_notice, jobs.template_id,
    mint.txid as mint_txid, mint.asset_id, payment.block as expected_block,
    final_block, final_seen_at
  from game.follower, game.orders
    left join game.broadcasts as payment on payment.txid = payment_txid
    left join game.jobs on jobs.order_id = orders.id
    left join game.broadcasts as mint on mint.job_id = jobs.id and mint.accepted`;

function stepOf(row: Row, now: number): Order['step'] {
  if (row.state === 'open') return now > row.expires_at.getTime() ? 'expired' : 'sign';
  if (row.state === 'paying') return 'payment';
  if (row.state === 'paid') return row.parents ? 'draw' : 'mint';
  if (row.job_state === 'refunded') return 'refunded';
  return row.job_state === null || row.mint_txid !== null ? 'done' : 'mint';
}

function secondsLeft(row: Row, now: number): number | null {
  if (row.expected_block === null || (row.state !== 'paying' && row.state !== 'paid')) return null;
  const blocks = row.expected_block + row.draw_distance - row.final_block;
  const finalAt = row.final_seen_at.getTime() + blocks * BLOCK_MS;
  return Math.max(Math.ceil((finalAt - now) / 1000), 0);
}

/** The only place where the seed leaves the server, and only once the draw is recorded. */
function proofOf(row: Row): v.InferInput<typeof BreedProof> | null {
  const { seed, payment_txid: payment_tx, payment_block, draw_block_id, roll } = row;
  const terms = termsOf(row);
  if (!terms || !payment_tx || !draw_block_id || payment_block === null || roll === null)
    return null;
  const draw_block = payment_block + row.draw_distance;
  const commitment = commitTo(seed);
  return { seed, commitment, terms, payment_tx, payment_block, draw_block, draw_block_id, roll };
}

function describe(row: Row, now: number): OrderView {
  const outcome = row.job_state === null ? 'nothing' : 'mint';
  return {
    order_id: row.id,
    kind: row.kind,
    step: stepOf(row, now),
    seconds_left: secondsLeft(row, now),
    notice: row.job_notice ?? row.notice,
    ...amountFields('price', row.price),
    created_at: row.created_at.toISOString(),
    expires_at: row.expires_at.toISOString(),
    commitment: commitTo(row.seed),
    terms: termsOf(row),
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
  return describe(await queryOne<Row>(db, `${SELECT} where orders.id = $1`, [id]), clock.real());
}

/** One page, newest first. An order that never had a payment is left out. */
export async function listOrders(
  { db, clock }: Deps,
  account: string,
  before?: string,
): Promise<v.InferInput<typeof OrdersAnswer>> {
  const rows = await db.query<Row>(
    `${SELECT}
     where orders.account = $1 and ($2::numeric is null or number < $2::numeric)
       and (orders.state <> 'open' or (orders.notice is not null and orders.expires_at > $3))
     order by number desc limit ${PAGE + 1}`,
    [account, before ?? null, new Date(clock.real())],
  );
  const page = rows.slice(0, PAGE);
  return {
    orders: page.map((row) => describe(row, clock.real())),
    next: rows.length > PAGE ? String(page.at(-1)?.number) : null,
  };
}
