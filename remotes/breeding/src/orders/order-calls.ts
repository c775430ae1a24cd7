import { getTokenBalance, getTokenStat } from '@bananas/clients/chain/token';
import { CodedError } from '@bananas/domain/errors';
import { MintAnswer, OpenAnswer, type Order, OrderAnswer } from '@bananas/domain/wire/orders';
import { callFunction, getConfig, type Signer } from '@bananas/host';
import { chain } from '../connections';
import { savePayment, savePromise } from '../fairness/saved-promise';
import { describeShortfall } from '../holdings/describe-shortfall';

const UNKNOWN =
  'The server cannot be reached, so your payment may or may not have arrived. If it did, this order goes on by itself, and signing again cannot pay it twice.';

export type Wanted = { kind: 'pass' } | { kind: 'breed'; parentA: string; parentB: string };

async function requireFunds(account: string, price: bigint): Promise<void> {
  const { tokenContract } = getConfig();
  if (!(await getTokenStat(chain(), tokenContract))) {
    throw new CodedError('token_missing', `Token BANANAS not found on ${tokenContract}`);
  }
  const shortfall = describeShortfall(
    await getTokenBalance(chain(), tokenContract, account),
    price,
  );
  if (shortfall) throw new CodedError('too_few_tokens', shortfall);
}

/** Nothing is signed, not even the proof of the account, until the wallet is known to have the price. */
export async function openOrder(
  account: string,
  wanted: Wanted,
  price: bigint,
): Promise<OpenAnswer> {
  await requireFunds(account, price);
  const body = { action: 'open', account, ...wanted };
  const opened = await callFunction('orders', { body, auth: 'wallet', answer: OpenAnswer });
  savePromise(opened.order);
  return opened;
}

export async function getOrder(order_id: string, signal?: AbortSignal): Promise<Order> {
  const body = { action: 'get', order_id };
  return (await callFunction('orders', { body, auth: 'wallet', answer: OrderAnswer, signal }))
    .order;
}

/**
 * The server broadcasts the payment, so a tab closed at any point has paid nothing or is served.
 * A call can fail after the payment has gone through, so only the order can say that it did not.
 */
export async function payOrder(
  to: string,
  { order_id, kind, terms }: Order,
  signed: Awaited<ReturnType<Signer>>,
): Promise<void> {
  if (signed.txid) savePayment(order_id, signed.txid);
  try {
    await callFunction(kind === 'pass' ? 'mint-breed-pass' : 'mint-banana', {
      body: { to, order_id, signed, parentA: terms?.parentA, parentB: terms?.parentB },
      auth: 'wallet',
      answer: MintAnswer,
    });
  } catch (cause) {
    const order = await getOrder(order_id).catch(() => undefined);
    if (!order) throw new CodedError('payment_unknown', UNKNOWN, { cause });
    if (!order.payment_tx) throw cause;
  }
}
