import { drawPrize, type Unforeseen } from '@bananas/domain/orders/draw';
import { type OrderRow, type PrizeResult, termsOf } from './order-row';

/** Anyone can repeat this once the seed is revealed. */
export function drawPrizes(order: OrderRow, unforeseen: Unforeseen): PrizeResult[] {
  const { seed, kind } = order;
  const inputs = { seed, kind, terms: Object.values(termsOf(order)), ...unforeseen };
  return order.prizes.map((prize, place) => {
    if (typeof prize === 'number') return { roll: null, rarity: null, template_id: prize };
    const { roll, rarity, templateId } = drawPrize({ ...inputs, place }, prize);
    return { roll, rarity, template_id: templateId };
  });
}

/** A mint for each prize won, with what its refund would give back. Those shares add up to the price. */
export function mintsOf(
  price: bigint,
  results: readonly PrizeResult[],
): { place: number; templateId: number; amount: bigint }[] {
  const won = results.flatMap(({ template_id }, place) =>
    template_id ? { place, templateId: template_id } : [],
  );
  const count = BigInt(won.length);
  return won.map((mint, nth) => ({
    ...mint,
    amount: price / count + (nth === 0 ? price % count : 0n),
  }));
}
