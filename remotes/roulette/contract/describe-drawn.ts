import { formatAmount } from '@bananas/domain/amount';
import type { Drawn } from '@bananas/domain/wire/roulette';

export function describeDrawn(drawn: Drawn): string {
  if (drawn.type === 'token') return `${formatAmount(drawn.amount_units)} BANANAS`;
  const id = `#${drawn.asset_id}`;
  return drawn.name === id ? id : `${drawn.name} ${id}`;
}
