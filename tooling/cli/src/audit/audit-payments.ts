import { actionPages } from '@bananas/clients/history/action-pages';
import type { PastAction } from '@bananas/clients/history/past-action';
import { NULL_ACCOUNT, toQuantity } from '@bananas/domain/money/amount';
import { PAYMENT_MEMOS } from '@bananas/breeding/contract/breeding-rules';
import { queryOne } from '@bananas/backend/database/database';
import type { Deps } from '@bananas/backend/deps';

async function readBurnsForOrders({ db, history, settings }: Deps): Promise<PastAction[]> {
  const { since } = await queryOne<{ since: Date }>(
    db,
    'select least(installed_at, (select min(created_at) from game.orders)) as since from game.controls',
  );
  const filter = `${settings.TOKEN_CONTRACT}:transfer`;
  const memos: unknown[] = Object.values(PAYMENT_MEMOS);
  const burns: PastAction[] = [];
  for await (const page of actionPages(history, {
    account: NULL_ACCOUNT,
    filter,
    after: since.getTime(),
  })) {
    burns.push(...page.filter(({ data }) => memos.includes(data.memo)));
  }
  return burns;
}

interface ServedOrder {
  id: string;
  payment_txid: string;
  /** Its own, whatever the rules in force say. */
  price: bigint;
}

function describeDifference(
  { id, payment_txid, price }: ServedOrder,
  burned: unknown[] = [],
): string[] {
  if (burned.length === 0)
    return [`Order ${id} is paid, but the chain’s history lacks ${payment_txid}.`];
  if (burned.includes(toQuantity(price))) return [];
  return [
    `Order ${id} costs ${toQuantity(price)}, but ${payment_txid} burned ${burned.join(' and ')}.`,
  ];
}

/** Sets orders' payments against the chain. Anyone can burn with our memo, so those are only notes. */
export async function auditPayments(
  deps: Deps,
): Promise<{ differences: string[]; notes: string[] }> {
  const served = await deps.db.query<ServedOrder>(
    `select id, payment_txid, price from game.orders where state in ('paid', 'decided')`,
  );
  const burns = await readBurnsForOrders(deps);
  const burned = new Map<string, unknown[]>();
  for (const { txid, data } of burns)
    burned.set(txid, [...(burned.get(txid) ?? []), data.quantity]);
  const watched = await deps.db.query<{ txid: string }>(
    `select txid from game.broadcasts where order_id is not null and state <> 'absent'`,
  );
  const known = new Set(watched.map(({ txid }) => txid));

  return {
    differences: served.flatMap((order) =>
      describeDifference(order, burned.get(order.payment_txid)),
    ),
    notes: burns
      .filter(({ txid }) => !known.has(txid))
      .map(({ txid, data }) => {
        const [from, quantity, memo] = [data.from, data.quantity, data.memo].map(String);
        return `Transaction ${txid} burned ${quantity} of ${from} as "${memo}", for no order in the database.`;
      }),
  };
}
