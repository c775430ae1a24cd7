import { expect, test } from 'vitest';
import { interleave } from './interleave';

test('takes the sides in turn, and gives each its own median', async () => {
  const order: string[] = [];
  const times = [10, 1, 3, 900, 20, 2];
  const medianOf = await interleave(
    ['a', 'b'],
    async (side) => ({ ms: times[order.push(side) - 1] ?? 0 }),
    3,
  );
  expect(order.join('')).toBe('abbaab');
  expect([medianOf('a', 'ms'), medianOf('b', 'ms')]).toEqual([20, 2]);
});
