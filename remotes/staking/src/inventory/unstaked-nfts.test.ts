import { expect, test } from 'vitest';
import { surelyUnstaked } from './unstaked-nfts';

const nfts = ['1002', '1001', '1000', '999', '998', '97'].map((id) => ({ id }));

test.each([
  [['1001', '999'], [], ['1002', '1000']],
  [['1002', '1001'], [], []],
  [
    ['1002', '1001'],
    ['998', '1000'],
    ['999', '97'],
  ],
  [[], [], []],
])(
  'with %j the highest staked ids and %j the lowest, %j are surely unstaked',
  (highestNftIds, lowestNftIds, expected) => {
    expect(surelyUnstaked(nfts, { highestNftIds, lowestNftIds }).map(({ id }) => id)).toEqual(
      expected,
    );
  },
);
