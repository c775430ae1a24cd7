import { handleCall, listOrders, openOrder, readOrder, requireSameAccount } from '@bananas/backend';
import * as v from 'valibot';
import { OPEN_CALL, ORDER_CALL, ORDERS_CALL, PASS_CALL } from '../../contract/orders';
import { makeOffer } from '../make-offer';
import { narrowOrder } from '../narrow-order';
import { describePass, PassData } from '../pass-orders';

export default [
  handleCall(OPEN_CALL, async (payload, deps, account) => {
    requireSameAccount(account, payload.account);
    const { order, actions, data } = await openOrder(deps, { account, payload }, (own) =>
      makeOffer(own, account, payload),
    );
    const { order_id, commitment } = order;
    const has_pass = v.is(PassData, data) && !data.another ? data.had_pass : undefined;
    const to_sign = order.pay === 'balance' ? undefined : actions[0];
    return { order_id, to_sign, commitment, order: narrowOrder(order), has_pass };
  }),
  handleCall(PASS_CALL, ({ account }, deps) => describePass(deps, account)),
  handleCall(ORDER_CALL, async ({ order_id }, deps, account) => ({
    order: narrowOrder((await readOrder(deps, account, order_id)).order),
  })),
  handleCall(ORDERS_CALL, async (payload, deps, account) => {
    requireSameAccount(account, payload.account);
    const { orders, next } = await listOrders(deps, account, payload.before);
    return { orders: orders.map(narrowOrder), next };
  }),
];
