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

test('in the middle, only what lies among the staked ids that were told is sure', () => {
  const ends = { highestNftIds: ['1002'], lowestNftIds: ['97'] };
  const between = (below: string, nft_ids: string[]) =>
    surelyUnstaked(nfts, { ...ends, middle: { below, nft_ids } }).map(({ id }) => id);
  expect(between('1001', ['999', '97'])).toEqual(['1000', '998']);
  expect(between('1001', ['999'])).toEqual(['1000']);
  expect(between('1000', [])).toEqual([]);
});
