import { OpenAnswer, OrderAnswer, OrdersAnswer, OrdersRequest } from '@bananas/domain/wire/orders';
import type { Handler } from '../deps';
import { answer } from '../http/answer';
import { readBody } from '../http/read-body';
import { requireSameAccount, requireWallet } from '../wallet-auth/wallet-token';
import { describeOrder, listOrders } from './describe-orders';
import { driveOrder } from './drive-order';
import { openOrder } from './open-order';
import { paymentAction, readOrder } from './order-row';

export const orders: Handler = async (request, deps) => {
  const account = await requireWallet(request, deps);
  const payload = await readBody(request, OrdersRequest);

  if (payload.action === 'get') {
    const { id, account: buyer } = await readOrder(deps.db, payload.order_id);
    requireSameAccount(account, buyer);
    await driveOrder(deps, id);
    return answer(OrderAnswer, { order: await describeOrder(deps, id) });
  }

  requireSameAccount(account, payload.account ?? account);
  if (payload.action === 'list') {
    return answer(OrdersAnswer, await listOrders(deps, account, payload.before));
  }

  const id = await openOrder(deps, account, payload);
  const to_sign = paymentAction(deps.settings, await readOrder(deps.db, id));
  const order = await describeOrder(deps, id);
  return answer(OpenAnswer, { order_id: id, to_sign, commitment: order.commitment, order });
};
