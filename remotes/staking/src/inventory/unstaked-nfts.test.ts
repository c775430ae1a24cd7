import { expect, test } from 'vitest';
import { surelyUnstaked } from './unstaked-nfts';

const nfts = ['1002', '1001', '1000', '999', '998', '97'].map((id) => ({ id }));

test.each([
  [
    ['1001', '999'],
    ['1002', '1000'],
  ],
  [['1002', '1001'], []],
  [[], []],
])('with %j the highest staked ids, %j are surely unstaked', (highest, expected) => {
  expect(surelyUnstaked(nfts, highest).map(({ id }) => id)).toEqual(expected);
});
