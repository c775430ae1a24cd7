import { formatAmount } from '@bananas/domain/money/amount';
import type { Drawn } from './roulette';

export function describeDrawn(drawn: Drawn): string {
  if (drawn.type === 'token') return `${formatAmount(drawn.amount_units)} BANANAS`;
  const id = `#${drawn.asset_id}`;
  return drawn.name === id ? id : `${drawn.name} ${id}`;
}

export function burnTitle(drawn: Drawn): string {
  return `Burn ${describeDrawn(drawn)}`;
}
