import type { Queryable } from '../database/database';
import type { OrderRow } from './order-row';

/** The steps of `payOrder` that depend on where the price comes from. */
export interface WayToPay {
  txid?: string;
  /** False when the order already has this payment, and so the call is a repeat. */
  isNew: (db: Queryable, order: OrderRow) => Promise<boolean>;
  check?: () => Promise<void>;
  /** Writes the payment. Gives what sends to the chain once that is committed. */
  take: (tx: Queryable, order: OrderRow) => Promise<() => Promise<unknown>>;
}
