import type { BlockRef } from '@bananas/clients/chain/get-info';
import { toJson } from '@bananas/domain/wire/to-json';
import { v4 as uuid } from 'uuid';
import { type Queryable, queryOne } from '../database/database';
import type { Deps } from '../deps/deps';
import { FEES, postTransfers, requireBalance } from '../ledger/ledger';
import { closeBroadcast } from '../outbox/broadcasts';
import { addJob } from '../outbox/jobs';
import { drawPrizes, mintsOf } from './draw-prizes';
import {
  hasDraw,
  isOverdue,
  lockOrder,
  type OrderRow,
  type PrizeResult,
  readOrderRow,
} from './order-row';

/*
 * An order's life. `openOrder` makes it, and every change of its state is in this file.
 *
 *   open ---- givePayment ----> paying ---- settlePayment ----> paid ---- decideOrder ----> decided
 *     ^    a signed payment is    |       a final block holds it      the draw's block is final
 *     |    stored, or found       |
 *     +------ dropPayment --------+  a node refused it, or final blocks prove it absent
 *
 * `takeFromBalance` goes from open to decided in one step.
 *
 * Each prize of a decided order is a job of the outbox, which mints it or refunds its share.
 * An order that stays open expires, and is deleted later.
 *
 * A payment can land although it was dropped, and then buys a prize all the same. An order with no
 * prize would have nothing to give for a second one. So it takes one payment, ever: when that is
 * dropped it is `failed`, and when that is final it is `decided` at once. `unconfirmed` is such an
 * order from format 1, sent too long ago for any node to have its blocks.
 */

export const TOO_EARLY = {
  // 409 payment_too_early: The payment was on chain before the order opened.
  code: 'payment_too_early',
  message: 'This payment was made before the order opened.',
};
const DROPPED = {
  code: 'payment_dropped',
  message: 'The payment never became final, so nothing was paid. You can sign it again.',
};
const BURN_DROPPED = {
  // 400 burn_dropped: It never reached a final block, so nothing was burned.
  code: 'burn_dropped',
  message: 'The burn never reached a final block, so nothing was burned.',
};

/**
 * Gives an order its payment: a final one with `block`. One that is on chain cannot be refused any
 * more, so within the cooldown it is served, and its own cooldown begins when that one ends.
 */
export async function givePayment(
  tx: Queryable,
  { clock }: Deps,
  order: OrderRow,
  txid: string,
  block: number | null = null,
): Promise<void> {
  const once = order.prizes.length > 0 ? 'paid' : 'decided';
  await tx.query(
    `update game.orders set state = $2, payment_txid = $3, payment_block = $4, notice = null,
       failure_code = null, paid_at = coalesce(paid_at, greatest($5, (
         select max(paid_at) + orders.cooldown_hours * interval '1 hour' from game.orders as earlier
         where (account, feature, kind) = (orders.account, orders.feature, orders.kind)
           and state <> 'open' and orders.cooldown_hours > 0
       )))
     where id = $1`,
    [order.id, block === null ? 'paying' : once, txid, block, new Date(clock.game())],
  );
}

export async function dropPayment(
  db: Queryable,
  txid: string,
  why: { code: string; message: string },
): Promise<void> {
  await db.query(
    `update game.orders set notice = $3, paid_at = null,
       state = case prizes when '[]' then 'failed' else 'open' end,
       failure_code = case prizes when '[]' then $2 end,
       payment_txid = case prizes when '[]' then payment_txid end
     where payment_txid = $1 and state = 'paying'`,
    [txid, why.code, why.message],
  );
}

/** Whether it may be sent again. Never once the collector has been told that it failed. */
export async function isPaymentWanted(db: Queryable, txid: string): Promise<boolean> {
  const orders = await db.query(
    `select from game.orders where payment_txid = $1 and state = 'paying' and not is_spared`,
    [txid],
  );
  return orders.length > 0;
}

/** Keeps these NFTs from being burned for the account's unfinished orders, as far as that can be. */
export async function spareNfts(
  tx: Queryable,
  nfts: readonly { account: string; id: string }[],
): Promise<void> {
  await tx.query(
    `update game.orders set is_spared = true
     where price = 0 and state in ('open', 'paying') and account = any($1::text[]) and burns && $2::text[]`,
    [[...new Set(nfts.map(({ account }) => account))], nfts.map(({ id }) => id)],
  );
}

/**
 * A further payment gets an order of its own, with the same seed. That seed may be revealed by now,
 * so the new id, which the draw covers, is made only once the payment is final.
 */
async function copyOrder(
  tx: Queryable,
  deps: Deps,
  order: OrderRow,
  txid: string,
): Promise<OrderRow> {
  const id = uuid({ random: deps.random(16) });
  const offer = `feature, account, kind, title, price, burns, memo, prizes, terms, rules_version,
    cooldown_hours, wording, data, detail, salt, seed, draw_distance, opened_block, opened_head_at,
    created_at, expires_at`;
  await tx.query(
    `insert into game.orders (id, ${offer}) select $2, ${offer} from game.orders where id = $1`,
    [order.id, id],
  );
  await tx.query('update game.broadcasts set order_id = $2 where txid = $1', [txid, id]);
  return { ...order, id };
}

/**
 * Two hosts agree that `block` holds the payment, or with no block that none does. The first final
 * payment takes the order, even from one that is on its way: an order whose seed a copy has revealed
 * must never be open again.
 */
export async function settlePayment(
  tx: Queryable,
  deps: Deps,
  txid: string,
  block: BlockRef | undefined,
): Promise<void> {
  const { order_id } = await queryOne<{ order_id: string }>(
    tx,
    'select order_id from game.broadcasts where txid = $1',
    [txid],
  );
  const order = await lockOrder(tx, order_id);
  const counts = block && block.time > order.opened_head_at.getTime();
  if (!(await closeBroadcast(tx, txid, counts ? block.number : undefined))) return;
  if (counts) {
    const isTaken = order.payment_block !== null;
    await givePayment(
      tx,
      deps,
      isTaken ? await copyOrder(tx, deps, order, txid) : order,
      txid,
      block.number,
    );
  } else {
    const absent = order.prizes.length > 0 ? DROPPED : BURN_DROPPED;
    await dropPayment(tx, txid, block ? TOO_EARLY : absent);
  }
}

export interface AwaitingDraw {
  id: string;
  /** The draw's block. With only sure prizes it is the payment's own. */
  block: number;
}

export function listAwaitingDraw(db: Queryable): Promise<AwaitingDraw[]> {
  return db.query(
    `select id, payment_block + draw_distance as block from game.orders where state = 'paid' order by number`,
  );
}

async function addMints(
  tx: Queryable,
  deps: Deps,
  { id: orderId, account, price }: OrderRow,
  results: readonly PrizeResult[],
): Promise<string[]> {
  const jobIds: string[] = [];
  for (const mint of mintsOf(price, results)) {
    jobIds.push(await addJob(tx, deps, { ...mint, kind: 'mint', account, orderId }));
  }
  return jobIds;
}

/** Records the results and their mints together, once. */
export async function decideOrder(deps: Deps, id: string, blockId: string): Promise<void> {
  const order = await readOrderRow(deps.db, id);
  if (order.state !== 'paid' || order.payment_txid === null) return;
  const results = drawPrizes(order, { paymentTx: order.payment_txid, blockId });
  await deps.db.transaction(async (tx) => {
    const decided = await tx.query(
      `update game.orders set state = 'decided', draw_block_id = $2, results = $3
       where id = $1 and state = 'paid' returning 1`,
      [id, hasDraw(order) ? blockId : null, toJson(results)],
    );
    if (decided.length > 0) await addMints(tx, deps, order, results);
  });
}

/** Debits, draws and records the mints of an open order that the caller has locked. Gives their jobs. */
export async function takeFromBalance(
  tx: Queryable,
  deps: Deps,
  order: OrderRow,
  playerSeed: string,
): Promise<string[]> {
  const { id, account, price, title } = order;
  await requireBalance(tx, account, price);
  await postTransfers(tx, deps, [{ from: account, to: FEES, amount: price, kind: 'order', title }]);
  const results = drawPrizes(order, { playerSeed });
  await tx.query(
    `update game.orders set state = 'decided', player_seed = $2, results = $3, paid_at = $4
     where id = $1`,
    [id, playerSeed, toJson(results), new Date(deps.clock.game())],
  );
  return addMints(tx, deps, order, results);
}

/**
 * Closes an order for the balance whose time is up, so that its seed can be shown. An order for the
 * wallet keeps its seed secret: a payment that was signed in time may still land.
 */
export async function revealIfExpired({ db, clock }: Deps, order: OrderRow): Promise<boolean> {
  if (order.pay !== 'balance' || order.is_revealed || !isOverdue(order, clock.real())) return false;
  await db.query(`update game.orders set is_revealed = true where id = $1 and state = 'open'`, [
    order.id,
  ]);
  return true;
}
