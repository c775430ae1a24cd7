import { formatAmount } from '@bananas/domain/money/amount';
import { type ActivitySource, MAX_UNFINISHED } from '@bananas/backend/activity-source';
import { lastPosition, secondsUntilFinal } from '@bananas/backend/chain/chain-position';
import type { ActivityItem, Outcome } from '@bananas/domain/wire/activity';
import { NO_MINT, type Order, orderTitle } from '../../contract/orders';
import { describe, type DescribedRow, type OrderView, SELECT_ORDERS } from '../describe-orders';

/** A final mint's asset id is confirmed within a round or two, and is worth waiting for. */
const ID_WAIT_MS = 30_000;

/** An order's step is `done` once a node has taken its mint, but it is final only later. */
function stateOf(row: DescribedRow, step: Order['step'], now: number): ActivityItem['state'] {
  if (step === 'sign') return 'not_sent';
  if (step === 'expired' || step === 'refunded') return 'failed';
  const awaitsId = !row.asset_id && now - (row.job_finished_at?.getTime() ?? 0) < ID_WAIT_MS;
  return step === 'done' && row.job_state !== 'pending' && !awaitsId ? 'done' : 'pending';
}

function outcomeOf(order: OrderView, price: bigint): Outcome | undefined {
  const { step, kind, rarity, tx, asset_id: assetId, template_id: templateId } = order;
  const tokens = `${formatAmount(price)} BANANAS`;
  if (step === 'refunded') {
    const description = `The mint could not be made, so ${tokens} went to your off-chain balance.`;
    return { message: 'Order refunded', description };
  }
  if (step !== 'done') return undefined;
  const gained = assetId && templateId ? [{ assetId, templateId }] : [];
  if (kind === 'pass')
    return { message: `Pass minted! tx: ${tx}`, description: `Burned ${tokens}`, gained };
  if (!rarity) return { message: NO_MINT, tone: 'info' };
  return { message: `Minted ${rarity.toUpperCase()}! tx: ${tx}`, gained };
}

const orderActivity: ActivitySource = async ({ db, clock }, account, ids) => {
  const rows = await db.query<DescribedRow>(
    `${SELECT_ORDERS} where orders.account = $1 and orders.id = any($2::uuid[] || array(
       select id from game.orders where account = $1 and state in ('paying', 'paid')
       union all
       select order_id from game.jobs where account = $1 and state = 'pending' and kind = 'mint'
       limit ${MAX_UNFINISHED}
     ))`,
    [account, ids],
  );
  const position = rows.length > 0 ? await lastPosition(db) : undefined;
  const now = clock.real();
  return rows.map((row) => {
    const order = describe(row, position, now);
    const { order_id: id, kind, step, notice, created_at } = order;
    const state = stateOf(row, step, now);
    const mintBlock = row.job_state === 'pending' ? row.mint_block : null;
    return {
      id,
      kind,
      title: orderTitle(order),
      state,
      outcome: state === 'pending' ? undefined : outcomeOf(order, row.price),
      txid: order.tx ?? order.payment_tx,
      notice,
      seconds_left: order.seconds_left ?? secondsUntilFinal(position, mintBlock, now),
      created_at,
      detail: order,
    };
  });
};

export default orderActivity;
