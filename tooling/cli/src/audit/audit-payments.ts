import { indexedActionPages } from '@bananas/clients/history/action-pages';
import type { Coverage } from '@bananas/clients/history/coverage';
import { getActionsOf } from '@bananas/clients/history/get-transaction';
import { NFT_CONTRACT } from '@bananas/domain/nfts/templates';
import type { PastAction } from '@bananas/clients/history/past-action';
import { NULL_ACCOUNT, toQuantity } from '@bananas/domain/money/amount';
import { PAYMENT_MEMOS } from '@bananas/breeding/contract/breeding-rules';
import type { Deps } from '@bananas/backend/deps/deps';
import { readFromAll, type WholeHistory } from './open-history';

function readBurnsForOrders(
  { settings }: Deps,
  history: WholeHistory,
  served: readonly ServedOrder[],
): Promise<PastAction[]> {
  const filter = `${settings.TOKEN_CONTRACT}:transfer`;
  const query = { account: NULL_ACCOUNT, filter, after: history.since };
  // A database that was restored may have lost every order of a kind.
  const memos = new Set<unknown>([
    ...Object.values(PAYMENT_MEMOS),
    ...served.map(({ memo }) => memo),
  ]);
  async function* pagesOf({ host }: Coverage): AsyncGenerator<PastAction[]> {
    for await (const page of indexedActionPages(host, query)) {
      yield page.filter(({ data }) => memos.has(data.memo));
    }
  }
  return readFromAll(history, pagesOf, ({ txid, sequence }) => txid + sequence);
}

interface ServedOrder {
  id: string;
  payment_txid: string;
  /** Its own, whatever the rules in force say. */
  price: bigint;
  memo: string;
  burns: string[];
}

/** Those of an order's NFTs that no host shows its payment to have burned. */
async function findUnburned({ hosts }: WholeHistory, order: ServedOrder): Promise<string[]> {
  const told = await Promise.all(hosts.map(({ host }) => getActionsOf(host, order.payment_txid)));
  const burned = told
    .flat()
    .flatMap(({ account, name, data }) =>
      account === NFT_CONTRACT && name === 'burnasset' ? String(data.asset_id) : [],
    );
  return order.burns.filter((id) => !burned.includes(id));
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
  history: WholeHistory,
): Promise<{ differences: string[]; notes: string[] }> {
  const served = await deps.db.query<ServedOrder>(
    `select id, payment_txid, price, memo, burns from game.orders
     where state in ('paid', 'decided') and prizes <> '[]' and pay = 'wallet'
       and coalesce(payment_block, 0) <= $1`,
    [history.lastBlock],
  );
  const burns = await readBurnsForOrders(deps, history, served);
  const burned = new Map<string, unknown[]>();
  for (const { txid, data } of burns)
    burned.set(txid, [...(burned.get(txid) ?? []), data.quantity]);
  const watched = await deps.db.query<{ txid: string }>(
    `select txid from game.broadcasts where order_id is not null and state <> 'absent'`,
  );
  const known = new Set(watched.map(({ txid }) => txid));

  const differences: string[] = [];
  for (const order of served) {
    if (order.price > 0n)
      differences.push(...describeDifference(order, burned.get(order.payment_txid)));
    else {
      for (const id of await findUnburned(history, order)) {
        differences.push(
          `Order ${order.id} costs NFT #${id}, but ${order.payment_txid} did not burn it.`,
        );
      }
    }
  }
  return {
    differences,
    notes: burns
      .filter(({ txid }) => !known.has(txid))
      .map(({ txid, data }) => {
        const [from, quantity, memo] = [data.from, data.quantity, data.memo].map(String);
        return `Transaction ${txid} burned ${quantity} of ${from} as "${memo}", for no order in the database.`;
      }),
  };
}
