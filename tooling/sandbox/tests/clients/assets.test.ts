import { MAINNET_TEMPLATES as templates } from '@bananas/domain/nfts/template-ids';
import { testWorld } from '../../src/test-support/test-world';
import { describe, expect, test } from 'vitest';
import { loadInventory } from '@bananas/clients/inventory/load-inventory';
import { getAssetsByIds } from '@bananas/clients/nft-index/assets';

const { world, connection, ids } = testWorld({ nfts: 250 });
const game = { collection: world.collection, templates };
const idsOf = (nfts) => nfts.map(({ id }) => id).toSorted();

describe.each(['index_caps_limit', 'index_cuts_pages'])('with %s', (fault) => {
  const switchOn = () => {
    world.faults.clear();
    world.faults.set({ [fault]: true });
  };

  test("a wallet's whole inventory loads", async () => {
    switchOn();
    const { nfts } = await loadInventory(
      connection,
      { ...game, owner: 'alice' },
      undefined,
      () => {},
    );
    expect(idsOf(nfts)).toEqual(ids);
  });

  test('every id is found', async () => {
    switchOn();
    expect(idsOf(await getAssetsByIds(connection, game, ids))).toEqual(ids);
  });
});
