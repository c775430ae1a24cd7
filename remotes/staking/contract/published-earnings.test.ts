import { describe, expect, it } from 'vitest';
import { formatEstimate } from '@bananas/domain/money/format-estimate';
import { publishedEarnings } from './published-earnings';

describe('publishedEarnings', () => {
  it.each([
    ['common', 'daily', '4,515.48', '200.5'],
    ['rare', 'month', '433,486.2', '19,247.68'],
    ['mythic', 'decade', '4,063,932.6', '180,446.93'],
  ] as const)('gives %s Land its %s figures, rounded to the nearest', (rarity, span, ban, wax) => {
    const figures = publishedEarnings(rarity, span);
    expect([formatEstimate(figures.bananas), formatEstimate(figures.wax)]).toEqual([ban, wax]);
  });
});
