import { MAINNET_TEMPLATES } from '@bananas/domain/nfts/template-ids';
import { classifyNft } from '@bananas/domain/nfts/templates';
import { expect, test } from 'vitest';
import { findParents, groupParents, toggleParent } from './find-parents';

const nft = (id, templateId, name, rarity?, schema = 'banana') => ({
  id,
  name,
  media: {},
  role: classifyNft({ templateId, schema, name, rarity }, MAINNET_TEMPLATES),
});
const groups = groupParents([
  nft('1090', 898502, 'Buddy'),
  nft('1080', 898507, 'King Peel'),
  nft('1070', 1, 'Old Timer', 'Uncomon'),
  nft('1060', 898502, 'Buddy'),
  nft('1050', 898533, 'Land', 'common', 'land'),
  nft('1040', 898488, 'Breed Pass'),
  nft('1030', 898473, 'Excluded', 'rare'),
  nft('1020', 898447, 'Excluded', 'rare'),
  nft('1010', 2, 'Pack', 'rare'),
  nft('1000', 3, 'No rarity'),
]);
const find = (query) =>
  findParents(groups, { rarity: 'all', search: '', sort: 'newest', ...query }).map(({ id }) => id);

test.each([
  ['newest', ['1090', '1080', '1070', '1060']],
  ['oldest', ['1060', '1070', '1080', '1090']],
  ['rarest', ['1080', '1070', '1090', '1060']],
  ['commonest', ['1090', '1060', '1070', '1080']],
])('lists parents and nothing else, %s first', (sort, ids) => {
  expect(find({ sort })).toEqual(ids);
});

test.each(['108', '#1080', ' # 108 ', 'king', 'G PEEL'])('finds by name or id: "%s"', (search) => {
  expect(find({ search })).toEqual(['1080']);
});

test('a tab, a search and a sort work together', () => {
  expect(find({ rarity: 'common', search: 'bud', sort: 'oldest' })).toEqual(['1060', '1090']);
  expect(find({ rarity: 'mythic', search: 'bud' })).toEqual([]);
});

test('a third choice drops the oldest, and choosing again lets go', () => {
  expect(toggleParent(['a', 'b'], 'c')).toEqual(['b', 'c']);
  expect(toggleParent(['a', 'b'], 'a')).toEqual(['b']);
});
