import { NULL_ACCOUNT } from '@bananas/domain/money/amount';
import type { Rarity } from '@bananas/domain/nfts/rarity';
import { NFT_CONTRACT } from '@bananas/domain/nfts/templates';
import type { OrderRules, Pay } from '@bananas/domain/wire/order';
import type { ToSign } from '@bananas/domain/wire/signing';
import { transferAction } from '../chain/actions';
import type { Queryable } from '../database/database';
import type { Settings } from '../deps/settings';
import { Refusal } from '../errors/refusal';
import type { Prize, Wording } from './offer';

/** What one of an order's prizes came to. */
export interface PrizeResult {
  roll: number | null;
  rarity: Rarity | null;
  template_id: number | null;
}

/** A row of `game.orders`. */
export interface OrderRow {
  id: string;
  number: number;
  feature: string;
  account: string;
  kind: string;
  title: string;
  /** 0 when it is paid with `burns`. */
  price: bigint;
  burns: string[];
  pay: Pay;
  memo: string;
  prizes: readonly Prize[];
  terms: Record<string, string>;
  rules_version: number;
  cooldown_hours: number;
  wording: Wording;
  data: unknown;
  detail: unknown;
  /** Null in an order of format 1. */
  salt: string | null;
  seed: string;
  draw_distance: number;
  opened_block: number;
  opened_head_at: Date;
  created_at: Date;
  expires_at: Date;
  state: 'open' | 'paying' | 'paid' | 'decided' | 'failed' | 'unconfirmed';
  /** A payment that its wallet broadcast may still be found. */
  is_watched: boolean;
  /** One of its `burns` must be kept now, so its payment is neither taken nor sent again. */
  is_spared: boolean;
  notice: string | null;
  /** With `notice`, the refusal that a failed order is answered with. */
  failure_code: string | null;
  /** On the game's clock. */
  paid_at: Date | null;
  payment_txid: string | null;
  payment_block: number | null;
  draw_block_id: string | null;
  /** Stands for the three above in an order that is paid from the balance. */
  player_seed: string | null;
  /** It expired unpaid, and its seed has been shown. */
  is_revealed: boolean;
  results: PrizeResult[];
}

export function orderNotFound(): Refusal {
  return new Refusal(404, 'order_not_found', 'There is no such order.');
}

/** It is still open, and its time to be paid is up. */
export function isOverdue({ state, expires_at, is_revealed }: OrderRow, now: number): boolean {
  return state === 'open' && (is_revealed || now > expires_at.getTime());
}

export function orderExpired(): Refusal {
  return new Refusal(410, 'order_expired', 'This order has expired.');
}

export function orderPaid(): Refusal {
  return new Refusal(409, 'order_paid', 'This order is already paid.');
}

export async function readOrderRow(db: Queryable, id: string, lock = ''): Promise<OrderRow> {
  const [order] = await db.query<OrderRow>(`select * from game.orders where id = $1 ${lock}`, [id]);
  if (!order) throw orderNotFound();
  return order;
}

export function lockOrder(tx: Queryable, id: string): Promise<OrderRow> {
  return readOrderRow(tx, id, 'for no key update');
}

/** Payments take turns, so that two cannot both have the last NFT or both beat the cooldown. */
export async function lockPayments(tx: Queryable): Promise<void> {
  await tx.query(`select pg_advisory_xact_lock(hashtext('payments'))`);
}

export function hasDraw({ prizes }: Pick<OrderRow, 'prizes'>): boolean {
  return prizes.some((prize) => typeof prize !== 'number');
}

export function termsOf({ id, account, terms }: OrderRow): Record<string, string> {
  return { order_id: id, account, ...terms };
}

export function rulesOf(order: Pick<OrderRow, 'rules_version' | 'price' | 'prizes'>): OrderRules {
  const [chances = [], ...later] = order.prizes.map((prize) =>
    typeof prize === 'number' ? [] : [...prize],
  );
  const first = { version: order.rules_version, price_units: String(order.price), chances };
  return later.length > 0 ? { ...first, later_chances: later } : first;
}

/** What its payment must hold: one transfer, or a burn of each NFT. */
export function paymentActions(settings: Settings, order: OrderRow): [ToSign, ...ToSign[]] {
  const { account, price, memo, burns } = order;
  const [first, ...others] = burns.map((asset_id) => ({
    account: NFT_CONTRACT,
    name: 'burnasset',
    authorization: [{ actor: account, permission: 'active' }],
    data: { asset_owner: account, asset_id },
  }));
  if (first) return [first, ...others];
  return [transferAction(settings, { from: account, to: NULL_ACCOUNT, amount: price, memo })];
}
