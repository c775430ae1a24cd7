import { NULL_ACCOUNT } from '@bananas/domain/money/amount';
import { FIRST_RULES } from '@bananas/domain/rules/first-rules';
import { childChances, type OrderKind, PAYMENT_MEMOS } from '../contract/breeding-rules';
import type { Rarity } from '@bananas/domain/nfts/rarity';
import type { BreedTerms, Chance, OrderRules } from '../contract/orders';
import type { ToSign } from '@bananas/domain/wire/signing';
import { transferAction } from '@bananas/backend/chain/actions';
import type { Deps } from '@bananas/backend/deps';
import { findRules } from '@bananas/backend/rules/read-rules';
import type { Rules } from '@bananas/domain/rules/rules';
import type { Queryable } from '@bananas/backend/database/database';
import { Refusal } from '@bananas/backend/http/refusal';
import type { Settings } from '@bananas/backend/settings';

export type Parents = Omit<BreedTerms, 'order_id' | 'account'>;

/** A row of `game.orders`. */
export interface OrderRow {
  id: string;
  number: number;
  account: string;
  kind: OrderKind;
  price: bigint;
  /** It may be paid while a pass is on its way. */
  another: boolean;
  /** Its opening told the buyer of a pass that the wallet held. */
  had_pass: boolean;
  parents: Parents | null;
  templates: number[];
  rules_version: number;
  /** Null, like `salt`, in an order of format 1. */
  chances: Chance[] | null;
  salt: string | null;
  seed: string;
  draw_distance: number;
  opened_block: number;
  opened_head_at: Date;
  created_at: Date;
  expires_at: Date;
  state: 'open' | 'paying' | 'paid' | 'decided';
  /** A payment that its wallet broadcast may still be found. */
  is_watched: boolean;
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

/** Payments take turns, so that two cannot both have the last NFT or both beat the cooldown. */
export async function lockPayments(tx: Queryable): Promise<void> {
  await tx.query(`select pg_advisory_xact_lock(hashtext('payments'))`);
}

export function termsOf({ id, account, parents }: OrderRow): BreedTerms | null {
  return parents && { order_id: id, account, ...parents };
}

/** An order of format 1 has the first odds, and lists its templates in the order of its chances. */
function firstChances({ parents, templates }: OrderRow): Chance[] {
  return (parents ? childChances(FIRST_RULES, parents) : []).map(
    ({ rarity, rolls, template_id }, place) => ({
      rarity,
      rolls,
      template_id: templates[place] ?? template_id,
    }),
  );
}

export function rulesOf(order: OrderRow): OrderRules {
  const chances = order.chances ?? firstChances(order);
  return { version: order.rules_version, price_units: String(order.price), chances };
}

/** All of the version that the order was opened under. */
export async function readBoundRules(deps: Deps, { rules_version }: OrderRow): Promise<Rules> {
  const rules = await findRules(deps, rules_version);
  if (!rules) throw new Error(`The database lacks version ${rules_version} of the rules`);
  return rules;
}

export function paymentAction(settings: Settings, { account, kind, price }: OrderRow): ToSign {
  const memo = PAYMENT_MEMOS[kind];
  return transferAction(settings, { from: account, to: NULL_ACCOUNT, amount: price, memo });
}
