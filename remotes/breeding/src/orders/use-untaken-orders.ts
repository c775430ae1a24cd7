import { listUntaken, noteSeedTaken } from '@bananas/clients/draws/saved-promise';
import { DAY_SECONDS } from '@bananas/domain/time';
import { UNPAID_KEPT_DAYS } from '@bananas/domain/wire/order';
import { callFunction, FOLLOWS_HOLDINGS, useWallet } from '@bananas/host';
import { useQuery } from '@tanstack/react-query';
import { type Order, ORDER_CALL } from '../../contract/orders';

const MOST_SHOWN = 10;

interface Untaken {
  orders: Order[];
  /** How many the server gave no account of. */
  unknown: number;
}

async function readUntaken(account: string, signal: AbortSignal): Promise<Untaken> {
  const keptSince = Date.now() - UNPAID_KEPT_DAYS.balance * DAY_SECONDS * 1000;
  const ids = listUntaken(account)
    .filter(({ saved_at = 0 }) => saved_at > keptSince)
    .flatMap(({ terms }) => terms.order_id ?? [])
    .slice(0, MOST_SHOWN);
  const answers = await Promise.allSettled(
    ids.map((order_id) => callFunction(ORDER_CALL, { action: 'get', order_id }, { signal })),
  );
  const told = answers.flatMap((each) => (each.status === 'fulfilled' ? each.value.order : []));
  for (const { order_id, outcome } of told) if (outcome) noteSeedTaken(order_id);
  return { orders: told.filter(({ outcome }) => !outcome), unknown: ids.length - told.length };
}

/** Orders that refused a payment from the balance. The browser lists them, as a server might not. */
export function useUntakenOrders(account: string): Untaken {
  const { data } = useQuery({
    queryKey: ['breeding', 'untaken-orders', account],
    queryFn: ({ signal }) => readUntaken(account, signal),
    enabled: useWallet().hasToken,
    staleTime: 0,
    meta: FOLLOWS_HOLDINGS,
  });
  return data ?? { orders: [], unknown: 0 };
}
