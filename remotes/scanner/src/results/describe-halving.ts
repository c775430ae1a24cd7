import { PERIODS } from '@bananas/staking/contract/staking-rules';

/** Past this a fraction is too long to read. */
const MOST_HALVINGS_SHOWN = 10;

export function describeHalving(halvings: number): { period: string; rate: string } {
  if (halvings >= PERIODS) return { period: 'Over', rate: 'earns no more' };
  const period = `M${halvings + 1}`;
  if (halvings === 0) return { period, rate: 'full rate' };
  if (halvings > MOST_HALVINGS_SHOWN) return { period, rate: `halved ${halvings} times` };
  return { period, rate: `1/${2 ** halvings} rate` };
}
