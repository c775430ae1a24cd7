import { getTokenBalance, getTokenStat } from '@bananas/clients/chain/token';
import { savePayment, savePromise } from '@bananas/clients/draws/saved-promise';
import { CodedError } from '@bananas/domain/errors';
import { toQuantity } from '@bananas/domain/money/amount';
import type { OrderRules, Pay } from '@bananas/domain/wire/order';
import {
  callFunction,
  getConfig,
  sendActivity,
  type SentActivity,
  type Signer,
} from '@bananas/host';
import { isSameOffer } from '../../contract/breeding-rules';
import { MintAnswer, OpenAnswer, type Order, orderTitle } from '../../contract/orders';
import { chain } from '../chain/connections';
import { describeShortfall } from '../holdings/describe-shortfall';

export const PAYMENT_FAILURES = { pass: 'Purchase failed', breed: 'Fee payment failed' };

/** A wallet may broadcast what it signs, so a refusal does not show that nothing was paid. */
export const OWN_PAYMENT =
  'If your wallet sent a payment by itself, we will find it and serve you.';

export type Wanted =
  | { kind: 'pass'; another?: boolean }
  | { kind: 'breed'; parentA: string; parentB: string };

/** What an order was for, to order it again. */
export function wantedIn({ terms }: Order): Wanted {
  return terms
    ? { kind: 'breed', parentA: terms.parentA, parentB: terms.parentB }
    : { kind: 'pass' };
}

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

/** The server checks the version. This also catches a parent to which it gives another rarity. */
function requireAsShown({ order, to_sign }: OpenAnswer, shown: OrderRules): void {
  const isPriced = !to_sign || to_sign.data.quantity === toQuantity(BigInt(shown.price_units));
  if (isPriced && isSameOffer(order.rules, shown)) return;
  const message =
    'The order has another price or other odds than this page showed. Nothing was paid.';
  throw new CodedError('rules_changed', message);
}

/** Nothing is signed, not even the proof of the account, until a wallet that pays is known to have the price. */
export async function openOrder(
  account: string,
  wanted: Wanted,
  shown: OrderRules,
  pay: Pay,
): Promise<OpenAnswer> {
  if (pay === 'wallet') await requireFunds(account, BigInt(shown.price_units));
  const body = { action: 'open', account, rules_version: shown.version, pay, ...wanted };
  const opened = await callFunction('orders', { body, auth: 'wallet', answer: OpenAnswer });
  requireAsShown(opened, shown);
  savePromise(opened.order);
  return opened;
}

/** Rejects only when nothing was sent. The host tells the collector how the rest ends. */
export function sendPayment(
  to: string,
  order: Order,
  makePayment: () => Promise<object>,
): Promise<SentActivity<MintAnswer>> {
  const { order_id, kind, terms, pay } = order;
  const parents = { parentA: terms?.parentA, parentB: terms?.parentB };
  return sendActivity({
    kind,
    title: orderTitle(order),
    itemId: order_id,
    name: kind === 'pass' ? 'mint-breed-pass' : 'mint-banana',
    body: async () => ({ to, order_id, ...parents, ...(await makePayment()) }),
    answer: MintAnswer,
    failure: PAYMENT_FAILURES[kind],
    nothingLost: pay === 'wallet' ? OWN_PAYMENT : 'Nothing left your balance.',
  });
}

/** The server broadcasts the payment, so a tab closed at any point has paid nothing or is served. */
export async function payFromWallet(
  to: string,
  { order, to_sign }: OpenAnswer,
  sign: Signer,
  onSigned: () => void,
): Promise<void> {
  if (!to_sign) throw new CodedError('bad_answer', 'Unexpected response');
  await sendPayment(to, order, async () => {
    const signed = await sign(to_sign);
    if (signed.txid) savePayment(order.order_id, signed.txid);
    onSigned();
    return { signed };
  });
}
