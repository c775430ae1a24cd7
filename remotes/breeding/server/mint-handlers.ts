import type { OrderKind } from '../contract/breeding-rules';
import { MintAnswer, type MintPassRequest } from '../contract/orders';
import type * as v from 'valibot';
import { readSigned } from '@bananas/backend/chain/read-signed';
import type { Deps, Handler } from '@bananas/backend/deps';
import { answer } from '@bananas/backend/http/answer';
import { readBody } from '@bananas/backend/http/read-body';
import { Refusal } from '@bananas/backend/http/refusal';
import { requireSameAccount, requireWallet } from '@bananas/backend/wallet-auth/wallet-token';
import { describeOrder, type OrderView } from './describe-orders';
import { type OrderRow, readOrder } from './order-row';
import { takePayment } from './take-payment';

type Payload = v.InferOutput<typeof MintPassRequest> & { parentA?: string; parentB?: string };

function requireSameGoods({ kind, parents }: OrderRow, asked: OrderKind, payload: Payload): void {
  const named = [payload.parentA, payload.parentB];
  const sameParents = [parents?.parentA, parents?.parentB].every((id) => named.includes(id));
  if (kind === asked && sameParents) return;
  const goods = parents ? `breeding #${parents.parentA} with #${parents.parentB}` : 'a Breed Pass';
  throw new Refusal(400, 'order_mismatch', `This order is for ${goods}.`);
}

function report(order: OrderView): Response {
  const { step, notice, outcome, rarity, tx, proof } = order;
  if (step === 'done')
    return answer(MintAnswer, { status: 'done', outcome, rarity, tx, proof, order });
  if (step === 'refunded') throw new Refusal(409, 'order_refunded', notice ?? 'It was refunded.');
  if (step === 'sign' || step === 'expired') {
    throw new Refusal(409, 'payment_dropped', notice ?? 'Fee payment failed');
  }
  return answer(MintAnswer, { status: 'pending', order }, 202);
}

export function mintHandler(kind: OrderKind, schema: v.GenericSchema<unknown, Payload>): Handler {
  return async (request: Request, deps: Deps) => {
    const account = await requireWallet(request, deps);
    const payload = await readBody(request, schema);
    requireSameAccount(account, payload.to);
    const order = await readOrder(deps.db, payload.order_id);
    requireSameAccount(account, order.account);
    requireSameGoods(order, kind, payload);

    await takePayment(deps, order, readSigned(payload.signed), payload);
    return report(await describeOrder(deps, order.id));
  };
}
