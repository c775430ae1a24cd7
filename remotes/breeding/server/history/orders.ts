import type { HistorySource, SourceItem } from '@bananas/backend/history-source';
import { rarityLabel } from '@bananas/domain/nfts/rarity';
import { amountFields } from '@bananas/domain/wire/amount-twins';
import { type DescribedRow, SELECT_ORDERS } from '../describe-orders';

function outcomeOf(row: DescribedRow): Pick<SourceItem, 'state' | 'note'> {
  const notice = row.job_notice ?? row.notice;
  if (row.job_state === 'refunded') return { state: 'refunded', note: notice };
  if (row.state !== 'decided' || row.job_state === 'pending')
    return { state: 'pending', note: notice };
  if (row.job_state === null) return { state: 'done', note: 'No mint this time' };
  const minted = `Minted ${row.rarity ? rarityLabel(row.rarity) : 'pass'}`;
  return { state: 'done', note: row.asset_id ? `${minted} #${row.asset_id}` : minted };
}

/** An order that is still open has cost nothing, and is left out. */
const orderHistory: HistorySource = async ({ db }, account, { before, limit }) => {
  const rows = await db.query<DescribedRow>(
    `${SELECT_ORDERS}
     where orders.account = $1 and orders.state <> 'open'
       and ($2::numeric is null or number < $2::numeric)
     order by number desc limit $3`,
    [account, before ?? null, limit],
  );
  return rows.map((row) => ({
    id: String(row.number),
    kind: row.kind,
    title: row.kind === 'pass' ? 'Breed Pass' : 'Breed',
    ...outcomeOf(row),
    direction: 'out',
    ...amountFields('amount', row.price),
    balance: 'wallet',
    at: row.created_at.toISOString(),
    txid: row.payment_txid,
  }));
};

export default orderHistory;
