import { rarityLabel } from '@bananas/domain/nfts/rarity';
import { amountFields } from '@bananas/domain/wire/amount-twins';
import type { HistoryItem } from '@bananas/domain/wire/history';
import type * as v from 'valibot';
import type { Queryable } from '../database/database';
import { type DescribedRow, noticeOf, SELECT_ORDERS } from '../orders/describe-orders';

export type HistoryView = v.InferInput<typeof HistoryItem>;

/** Ids grow with time. A page has the highest first, and only those below `before`. */
export interface HistoryPage {
  before: string | undefined;
  limit: number;
  /** Leaves out what moved the other one. */
  balance: HistoryView['balance'] | undefined;
}

function outcomeOf(row: DescribedRow): Pick<HistoryView, 'state' | 'note'> {
  const { state, mints, results, wording } = row;

  const note = [wording.note, noticeOf(row)].filter(Boolean).join(': ') || null;
  if (state === 'failed') return { state, note };
  if (state !== 'decided' || mints.some((mint) => mint.state === 'pending'))
    return { state: 'pending', note };
  if (results.length === 0) return { state: 'done', note };
  if (mints.length === 0) return { state: 'done', note: 'No mint this time' };
  const minted = mints
    .filter((mint) => mint.state === 'done')
    .map(({ place, asset_id }) => {
      const rarity = results[place]?.rarity;
      return (rarity ? rarityLabel(rarity) : row.kind) + (asset_id ? ` #${asset_id}` : '');
    });
  return minted.length > 0
    ? { state: 'done', note: `Minted ${minted.join(', ')}` }
    : { state: 'refunded', note };
}

/** An order that is still open has cost nothing, and is left out. */
export async function orderHistory(
  db: Queryable,
  account: string,
  { before, limit, balance }: HistoryPage,
): Promise<HistoryView[]> {
  const rows = await db.query<DescribedRow>(
    `${SELECT_ORDERS}
     where account = $1 and state <> 'open' and ($2::numeric is null or number < $2::numeric)
       and ($4::text is null or (pay = 'wallet') = ($4 = 'wallet'))
     order by number desc limit $3`,
    [account, before ?? null, limit, balance ?? null],
  );
  return rows.map((row) => ({
    id: String(row.number),
    kind: row.kind,
    title: row.wording.label ?? row.title,
    ...outcomeOf(row),
    direction: 'out',
    ...amountFields('amount', row.price),
    balance: row.pay === 'wallet' ? 'wallet' : 'off_chain',
    // It stands among the ledger's entries, after the claim that paid for it.
    at: ((row.pay === 'balance' && row.paid_at) || row.created_at).toISOString(),
    txid: row.payment_txid,
  }));
}
