import { formatAmount, sumUnits } from '@bananas/domain/money/amount';
import type { Outcome } from '@bananas/domain/wire/activity';
import { NO_MINT, type OrderView } from '@bananas/domain/wire/order';
import { lastPosition, secondsUntilFinal } from '../chain/chain-position';
import type { Deps } from '../deps/deps';
import { describe, type DescribedRow, SELECT_ORDERS } from '../orders/describe-orders';
import { mintsOf } from '../orders/draw-prizes';
import { type ActivityView, MAX_UNFINISHED } from './activity-view';

/** A final mint's asset id is confirmed within a round or two, and is worth waiting for. */
const ID_WAIT_MS = 30_000;

/** An order's step is `done` once nodes have taken its mints, but it is final only later. */
function stateOf(
  { mints }: DescribedRow,
  step: OrderView['step'],
  now: number,
): ActivityView['state'] {
  if (step === 'sign') return 'not_sent';
  if (step === 'expired' || step === 'refunded' || step === 'failed') return 'failed';
  const isWaiting = mints.some(
    ({ state, asset_id, finished_at }) =>
      !finished_at || (state === 'done' && !asset_id && now - Date.parse(finished_at) < ID_WAIT_MS),
  );
  return step === 'done' && !isWaiting ? 'done' : 'pending';
}

function describeRefund(
  { price, results }: DescribedRow,
  { prizes }: OrderView,
): string | undefined {
  const refunded = mintsOf(price, results).filter(({ place }) => prizes[place]?.is_refunded);
  if (refunded.length === 0) return undefined;
  const tokens = `${formatAmount(sumUnits(refunded.map(({ amount }) => amount)))} BANANAS`;
  return `The mint could not be made, so ${tokens} went to your off-chain balance.`;
}

function outcomeOf(row: DescribedRow, order: OrderView): Outcome | undefined {
  const { done, description } = row.wording;
  const refund = describeRefund(row, order);
  if (order.step === 'refunded') return { message: 'Order refunded', description: refund };
  if (order.step !== 'done') return undefined;
  const lost = row.burns.length > 0 ? row.burns : undefined;
  if (row.prizes.length === 0) return { message: done ?? 'Burned!', description, lost };
  const minted = order.prizes.filter(({ tx }) => tx);
  if (!minted[0]) return { message: NO_MINT, tone: 'info', lost };
  const names = minted.map(({ rarity }) => rarity?.toUpperCase() ?? 'an NFT').join(', ');
  return {
    message: (done ?? `Minted ${names}! tx: {tx}`).replace('{tx}', minted[0].tx ?? ''),
    description: refund ?? description,
    gained: minted.flatMap(({ asset_id: assetId, template_id: templateId }) =>
      assetId && templateId ? { assetId, templateId } : [],
    ),
    lost,
  };
}

/** The account's unfinished orders, and those of `ids` that are its own. */
export async function orderActivity(
  { db, clock }: Deps,
  account: string,
  ids: readonly string[],
): Promise<ActivityView[]> {
  const rows = await db.query<DescribedRow>(
    `${SELECT_ORDERS} where account = $1 and id = any($2::uuid[] || array(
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
    const { order_id: id, kind, title, step, notice, created_at } = order;
    const state = stateOf(row, step, now);
    const mintBlock = row.mints.findLast((mint) => mint.state === 'pending')?.block ?? null;
    return {
      id,
      kind,
      title,
      state,
      outcome: state === 'pending' ? undefined : outcomeOf(row, order),
      txid: order.tx ?? order.payment_tx,
      notice: notice ?? (step === 'expired' ? (row.wording.expired ?? null) : null),
      seconds_left: order.seconds_left ?? secondsUntilFinal(position, mintBlock, now),
      created_at,
      detail: row.detail ?? order,
    };
  });
}
