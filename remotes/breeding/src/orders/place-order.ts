import { getTokenBalance, getTokenStat } from '@bananas/clients/chain/token';
import { CodedError } from '@bananas/domain/errors';
import { MintAnswer, OpenAnswer, type Order } from '@bananas/domain/wire/orders';
import type { Signed } from '@bananas/domain/wire/signing';
import { callFunction, getConfig } from '@bananas/host';
import { chain } from '../connections';
import { savePayment, savePromise } from '../fairness/saved-promise';
import { describeShortfall } from '../holdings/describe-shortfall';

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

/** The server broadcasts the payment, so a tab closed at any point has paid nothing or is served. */
export async function payOrder(
  to: string,
  order: Order,
  signed: Signed & { txid?: string },
): Promise<void> {
  const { order_id, kind, terms } = order;
  if (signed.txid) savePayment(order_id, signed.txid);
  await callFunction(kind === 'pass' ? 'mint-breed-pass' : 'mint-banana', {
    body: { to, order_id, signed, parentA: terms?.parentA, parentB: terms?.parentB },
    auth: 'wallet',
    answer: MintAnswer,
  });
}
