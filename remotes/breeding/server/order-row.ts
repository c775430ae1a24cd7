import { NULL_ACCOUNT } from '@bananas/domain/amount';
import { type OrderKind, PAYMENT_MEMOS } from '@bananas/domain/breeding';
import type { Rarity } from '@bananas/domain/rarity';
import type { BreedTerms } from '@bananas/domain/wire/orders';
import type { ToSign } from '@bananas/domain/wire/signing';
import { transferAction } from '../chain/actions';
import type { Queryable } from '../database/database';
import { Refusal } from '../http/refusal';
import type { Settings } from '../settings';

export type Parents = Omit<BreedTerms, 'order_id' | 'account'>;

/** A row of `game.orders`. */
export interface OrderRow {
  id: string;
  number: number;
  account: string;
  kind: OrderKind;
  price: bigint;
  parents: Parents | null;
  templates: number[];
  seed: string;
  draw_distance: number;
  opened_block: number;
  opened_head_at: Date;
  created_at: Date;
  expires_at: Date;
  state: 'open' | 'paying' | 'paid' | 'decided';
  notice: string | null;
  payment_txid: string | null;
  payment_block: number | null;
  draw_block_id: string | null;
  roll: number | null;
  rarity: Rarity | null;
}

export async function readOrder(db: Queryable, id: string, lock = ''): Promise<OrderRow> {
  const [order] = await db.query<OrderRow>(`select * from game.orders where id = $1 ${lock}`, [id]);
  if (!order) throw new Refusal(404, 'order_not_found', 'There is no such order.');
  return order;
}

export function lockOrder(tx: Queryable, id: string): Promise<OrderRow> {
  return readOrder(tx, id, 'for no key update');
}

export function termsOf({ id, account, parents }: OrderRow): BreedTerms | null {
  return parents && { order_id: id, account, ...parents };
}

export function paymentAction(settings: Settings, { account, kind, price }: OrderRow): ToSign {
  const memo = PAYMENT_MEMOS[kind];
  return transferAction(settings, { from: account, to: NULL_ACCOUNT, amount: price, memo });
}
