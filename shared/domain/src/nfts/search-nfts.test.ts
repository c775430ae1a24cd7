import { expect, test } from 'vitest';
import { searchNfts, toSearchText } from './search-nfts';

const NFTS = [
  { id: '1099511627123', name: 'King Banana', mint: 7, rarity: 'mythic' },
  { id: '1099511627800', name: 'King Banana', mint: 123, rarity: 'mythic' },
  { id: '1099511627801', name: 'Plain Banana', mint: 123, rarity: 'common' },
  { id: '1099511627802', name: "Ballin' Land", rarity: 'uncommon' },
] as const;

test.each([
  ['King Banana #123', [1]],
  ['king banana #1099511627123', [0]],
  ['King Banana Mint # 7 #1099511627123 Mythic', [0]],
  ['banana#123', [1, 2]],
  ['123', [0, 1, 2]],
  ['#62780', [1, 2, 3]],
  [' MYTHIC ', [0, 1]],
  ['common', [2]],
  ['Ballin’', [3]],
  ['king common', []],
  ['#', [0, 1, 2, 3]],
  ['', [0, 1, 2, 3]],
])('%j finds %j', (search, places) => {
  expect(searchNfts(NFTS, search, toSearchText)).toEqual(places.map((place) => NFTS[place]));
});
