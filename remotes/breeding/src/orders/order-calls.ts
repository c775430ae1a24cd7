import { getTokenBalance, getTokenStat } from '@bananas/clients/chain/token';
import { savePayment, savePromise } from '@bananas/clients/draws/saved-promise';
import { CodedError } from '@bananas/domain/errors';
import { toQuantity } from '@bananas/domain/money/amount';
import type { OrderRules } from '@bananas/domain/wire/order';
import { callFunction, getConfig, sendActivity, type Signer } from '@bananas/host';
import { isSameOffer } from '../../contract/breeding-rules';
import { MintAnswer, OpenAnswer, orderTitle } from '../../contract/orders';
import { chain } from '../chain/connections';
import { describeShortfall } from '../holdings/describe-shortfall';

export const PAYMENT_FAILURES = { pass: 'Purchase failed', breed: 'Fee payment failed' };

/** A wallet may broadcast what it signs, so a refusal does not show that nothing was paid. */
export const OWN_PAYMENT =
  'If your wallet sent a payment by itself, we will find it and serve you.';

export type Wanted =
  | { kind: 'pass'; another?: boolean }
  | { kind: 'breed'; parentA: string; parentB: string };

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
  const isPriced = to_sign.data.quantity === toQuantity(BigInt(shown.price_units));
  if (isPriced && isSameOffer(order.rules, shown)) return;
  const message =
    'The order has another price or other odds than this page showed. Nothing was paid.';
  throw new CodedError('rules_changed', message);
}

/** Nothing is signed, not even the proof of the account, until the wallet is known to have the price. */
export async function openOrder(
  account: string,
  wanted: Wanted,
  shown: OrderRules,
): Promise<OpenAnswer> {
  await requireFunds(account, BigInt(shown.price_units));
  const body = { action: 'open', account, rules_version: shown.version, ...wanted };
  const opened = await callFunction('orders', { body, auth: 'wallet', answer: OpenAnswer });
  requireAsShown(opened, shown);
  savePromise(opened.order);
  return opened;
}

/**
 * The server broadcasts the payment, so a tab closed at any point has paid nothing or is served.
 * Rejects only when nothing was sent. The host tells the collector how the rest ends.
 */
export async function payOrder(
  to: string,
  { order, to_sign }: OpenAnswer,
  sign: Signer,
  onSigned: () => void,
): Promise<void> {
  const { order_id, kind, terms } = order;
  await sendActivity({
    kind,
    title: orderTitle(order),
    itemId: order_id,
    name: kind === 'pass' ? 'mint-breed-pass' : 'mint-banana',
    async body() {
      const signed = await sign(to_sign);
      if (signed.txid) savePayment(order_id, signed.txid);
      onSigned();
      return { to, order_id, signed, parentA: terms?.parentA, parentB: terms?.parentB };
    },
    answer: MintAnswer,
    failure: PAYMENT_FAILURES[kind],
    nothingLost: OWN_PAYMENT,
  });
}
