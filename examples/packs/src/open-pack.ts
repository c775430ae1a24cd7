import { savePayment, savePromise } from 'bananas/clients/draws/saved-promise';
import { announceHoldings, callFunction, sendActivity, type Signer } from 'bananas/host';
import { burnPack, orderPack, type PackKind } from '../contract/packs';

/** Rejects only when nothing was sent. The host tells the collector how the rest ends. */
export async function openPack(asset_id: string, shown: PackKind, sign: Signer): Promise<void> {
  const { order, burn } = await callFunction(orderPack, { action: 'order', asset_id });
  const { order_id, kind, title, rules } = order;
  const odds = [rules.chances, ...(rules.later_chances ?? [])];
  if (JSON.stringify(odds) !== JSON.stringify(Array(shown.draws).fill(shown.chances))) {
    throw new Error('The odds have just changed. Look at them, and try again.');
  }
  savePromise(order);
  const { answer } = await sendActivity({
    kind,
    title,
    itemId: order_id,
    name: burnPack.name,
    async body() {
      const signed = await sign(burn);
      if (signed.txid) savePayment(order_id, signed.txid);
      return { action: 'burn', order_id, signed };
    },
    answer: burnPack.answer,
    failure: 'The pack was not opened',
  });
  if (answer) announceHoldings({ lost: [asset_id] });
}
