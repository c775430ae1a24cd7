import { MAINNET_TEMPLATES } from '@bananas/domain/nfts/template-ids';
import { CHILD_TEMPLATES } from '@bananas/domain/nfts/templates';
import { testWorld } from '../../src/test-support/test-world';
import { expect, test } from 'vitest';
import { getAssetsByIds } from '@bananas/clients/nft-index/assets';
import { getTemplate } from '@bananas/clients/nft-index/get-template';

const { world, connection } = testWorld();
const game = { collection: world.collection, templates: MAINNET_TEMPLATES };

async function minted(request) {
  const id = world.mint({ owner: 'bob', schema: 'banana', ...request });
  return (await getAssetsByIds(connection, game, [id, '7', String(2n ** 63n)]))[0];
}

test("the role comes from the template's `rarity` or `Rarity`, never from the NFT's own data", async () => {
  const template = (data) => world.createTemplate({ schema: 'banana', data });
  const [spelt, silent] = [template({ Rarity: 'Uncomon' }), template({})];
  expect((await minted({ templateId: spelt })).role).toEqual({
    kind: 'parent',
    rarity: 'uncommon',
  });
  expect(
    (await minted({ templateId: silent, data: { rarity: 'mythic' } })).role.rarity,
  ).toBeUndefined();
});

test('an NFT with no template or name, and only a video, is still read', async () => {
  const nft = await minted({ data: { video: 'clip' } });
  expect(nft).toMatchObject({ templateId: null, name: `#${nft.id}`, media: { video: 'clip' } });
});

test('a template is read by its id, and is undefined when there is none', async () => {
  const template = await getTemplate(connection, game, CHILD_TEMPLATES.common);
  expect(template).toMatchObject({ issued: 3, maxSupply: 0, role: { rarity: 'common' } });
  expect(await getTemplate(connection, game, 7)).toBeUndefined();
});
