import {
  OpenAnswer,
  OrderAnswer,
  OrdersAnswer,
  OrdersRequest,
  PassAnswer,
} from '../../contract/orders';
import type { Handler } from '@bananas/backend/deps';
import { answer } from '@bananas/backend/http/answer';
import { readBody } from '@bananas/backend/http/read-body';
import { requireSameAccount, requireWallet } from '@bananas/backend/wallet-auth/wallet-token';
import { describeOrder, listOrders } from '../describe-orders';
import { openOrder } from '../open-order';
import { paymentAction, readOrder } from '../order-row';
import { describePass } from '../pass-orders';

const orders: Handler = async (request, deps) => {
  const payload = await readBody(request, OrdersRequest);
  if (payload.action === 'pass')
    return answer(PassAnswer, await describePass(deps, payload.account));
  const account = await requireWallet(request, deps);

  if (payload.action === 'get') {
    const { id, account: buyer } = await readOrder(deps.db, payload.order_id);
    requireSameAccount(account, buyer);
    return answer(OrderAnswer, { order: await describeOrder(deps, id) });
  }

  requireSameAccount(account, payload.account ?? account);
  if (payload.action === 'list') {
    return answer(OrdersAnswer, await listOrders(deps, account, payload.before));
  }

  const { id, has_pass } = await openOrder(deps, account, payload);
  const to_sign = paymentAction(deps.settings, await readOrder(deps.db, id));
  const order = await describeOrder(deps, id);
  return answer(OpenAnswer, {
    order_id: id,
    to_sign,
    commitment: order.commitment,
    order,
    has_pass,
  });
};

export default orders;
