import { formatAmount } from '@bananas/domain/amount';
import type { Order } from '@bananas/domain/wire/orders';
import { announceHoldings, toast } from '@bananas/host';

export const NO_MINT = 'No mint this time. Try again!';

function isPaidForGood({ step }: Order): boolean {
  return step === 'draw' || step === 'mint' || step === 'done';
}

/** Tells the collector, and the other remotes, what has happened between two readings of an order. */
export function announceProgress(before: Order, order: Order): void {
  const { kind, step, rarity, tx, asset_id: assetId, template_id: templateId } = order;
  if (step === 'done' && assetId && templateId && !(before.step === 'done' && before.asset_id)) {
    announceHoldings({ gained: [{ assetId, templateId }] });
  } else if (step !== before.step) {
    announceHoldings();
  }

  if (kind === 'pass' && isPaidForGood(order) && !isPaidForGood(before)) {
    toast.success(`Burned ${formatAmount(order.price_units)} BANANAS`);
  }
  if (step !== 'done' || before.step === 'done') return;
  if (kind === 'pass') toast.success(`Pass minted! tx: ${tx}`);
  else if (rarity) toast.success(`Minted ${rarity.toUpperCase()}! tx: ${tx}`);
  else toast.info(NO_MINT);
}
