import { loadInventory } from '@bananas/clients/inventory/load-inventory';
import { MAINNET_TEMPLATES as templates } from '@bananas/domain/nfts/template-ids';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { testWorld } from '../../src/test-support/test-world';

const SIZE = 220;

function setUp() {
  const { world, connection, pass } = testWorld({ nfts: SIZE });
  const wallet = { collection: world.collection, templates, owner: 'alice' };
  const asked: string[] = [];
  const fetch = (url: string, init: RequestInit) => (asked.push(url), world.fetch(url, init));
  async function load(known?) {
    pass(1);
    asked.length = 0;
    const inventory = await loadInventory({ ...connection, fetch }, wallet, known, () => {});
    pass(1);
    return inventory;
  }
  return { world, load, asked };
}

const change = fc.record({
  kind: fc.constantFrom('sell', 'buy', 'burn', 'mint', 'lend'),
  places: fc.array(fc.nat(), { minLength: 1, maxLength: 12 }),
});

test.each([
  [{}],
  [{ index_no_transfers: true, index_caps_limit: true }],
  [{ index_cuts_pages: true }],
])('with the faults %j, an inventory built from changes equals a fresh one', async (faults) => {
  const { world, load } = setUp();
  world.faults.set(faults);
  let known = await load();

  const follows = fc.asyncProperty(fc.array(change, { maxLength: 3 }), async (changes) => {
    for (const { kind, places } of changes) {
      const held = world.assetsOf(kind === 'buy' ? 'bob' : 'alice');
      const ids = [...new Set(places.flatMap((place) => held[place % held.length] ?? []))];
      if (kind === 'mint') world.mint({ owner: 'alice', schema: known.nfts[0].schema });
      if (ids.length === 0) continue;
      if (kind === 'burn') world.burnAsset('alice', ids[0]);
      if (kind === 'sell' || kind === 'lend') world.transferAssets('alice', 'bob', ids);
      if (kind === 'buy' || kind === 'lend') world.transferAssets('bob', 'alice', ids);
    }
    known = await load(known);
    expect(known).toEqual(await load());
    expect(known.nfts.map(({ id }) => id).toSorted()).toEqual(world.assetsOf('alice').toSorted());
  });
  await fc.assert(follows, { numRuns: 20, endOnFailure: true });
});

test('scattered sales are found among the transfers, with no search and no page', async () => {
  const { world, load, asked } = setUp();
  const known = await load();
  for (const place of [3, 90, 200]) world.transferAssets('alice', 'bob', [known.nfts[place].id]);
  expect((await load(known)).nfts).toHaveLength(SIZE - 3);
  expect(asked).toHaveLength(4);
});
