import { MAINNET_TEMPLATES } from '@bananas/domain/template-ids';
import { QueryClient } from '@tanstack/react-query';
import { describe, expect, it } from 'vitest';
import { inventoryQuery, type Inventory } from './inventory-query';

/** One wallet behind two hosts. It maps each asset id to the block in which it arrived. */
function setUp(size: number) {
  const held = new Map(Array.from({ length: size }, (_, n) => [n + 101, 1]));
  const faults = {
    refuses: (_url: URL) => false,
    hides: (_url: URL, _id: number) => false,
  };
  let served = 0;

  const fetch = async (address: string) => {
    const url = new URL(address);
    if (faults.refuses(url)) return new Response('', { status: 429 });
    const query = Object.fromEntries(url.searchParams);
    const rows = [...held]
      .filter(([id]) => id < Number(query.upper_bound ?? Infinity) && !faults.hides(url, id))
      .sort(
        ([a, aBlock], [b, bBlock]) => (query.sort === 'transferred' && bBlock - aBlock) || b - a,
      );
    if (url.pathname.endsWith('_count')) return Response.json({ success: true, data: rows.length });
    const data = rows.slice(0, Number(query.limit)).map(([id, block]) => ({
      asset_id: String(id),
      transferred_at_block: String(block),
      owner: 'alice',
      is_burnable: true,
      schema: { schema_name: 'banana' },
      template: null,
      data: {},
    }));
    served += data.length;
    return Response.json({ success: true, data });
  };

  const client = new QueryClient();
  const index = { hosts: ['http://first', 'http://second'], fetch, retries: 0 };
  const options = {
    ...inventoryQuery(index, { collection: 'bananas', templates: MAINNET_TEMPLATES }, 'alice'),
    staleTime: 0,
  };
  const shown: Inventory[] = [];
  client.getQueryCache().subscribe(({ query }) => {
    if (query.state.data && query.state.data !== shown.at(-1)) shown.push(query.state.data);
  });

  async function load() {
    served = 0;
    const inventory = await client.fetchQuery(options);
    return { inventory, served, ids: inventory.nfts.map(({ id }) => Number(id)) };
  }
  const heldIds = () => [...held.keys()].sort((a, b) => b - a);
  return { held, heldIds, faults, shown, load };
}

const isLaterPage = (url: URL) => url.searchParams.has('upper_bound');

describe('inventoryQuery', () => {
  it('shows a small page first, and calls the list whole only with the last page in', async () => {
    const { load, shown, heldIds } = setUp(1200);
    expect((await load()).ids).toEqual(heldIds());
    expect(shown.map(({ nfts, whole }) => [nfts.length, whole])).toEqual([
      [24, false],
      [500, false],
      [1000, false],
      [1200, false],
      [1200, true],
    ]);
  });

  it('knows an empty wallet as whole', async () => {
    expect((await setUp(0).load()).inventory).toMatchObject({ nfts: [], whole: true });
  });

  it('reads one NFT to learn that nothing changed', async () => {
    const { load } = setUp(1200);
    const first = await load();
    const second = await load();
    expect(second.inventory).toBe(first.inventory);
    expect(second.served).toBe(1);
  });

  it('adds a mint and a bought older NFT without reading the wallet again', async () => {
    const { load, held, heldIds } = setUp(1200);
    await load();
    held.set(99_999, 2).set(7, 3);
    const { ids, served } = await load();
    expect(ids).toEqual(heldIds());
    expect(served).toBe(25);
  });

  it.each([
    ['a departure', 1, 0],
    ['a swap that keeps the count', 1, 1],
    ['more arrivals than a small page, with as many departures as it misses', 6, 30],
  ])('notices %s, and shows no partial list meanwhile', async (_, leaving, arriving) => {
    const { load, held, heldIds, shown } = setUp(600);
    await load();
    shown.length = 0;
    for (let n = 0; n < leaving; n++) held.delete(200 + n);
    for (let n = 1; n <= arriving; n++) held.set(n, 1 + n);
    expect((await load()).ids).toEqual(heldIds());
    expect(shown.every(({ whole }) => whole)).toBe(true);
  });

  it('goes on with the next host when one refuses part-way', async () => {
    const { load, faults, heldIds } = setUp(1200);
    faults.refuses = (url) => url.host === 'first' && isLaterPage(url);
    expect((await load()).ids).toEqual(heldIds());
  });

  it('stays partial when every host fails part-way, and later goes on from there', async () => {
    const { load, faults, shown, heldIds } = setUp(1200);
    faults.refuses = isLaterPage;
    await expect(load()).rejects.toMatchObject({ status: 429 });
    expect(shown.at(-1)).toMatchObject({ whole: false, nfts: { length: 500 } });

    faults.refuses = () => false;
    const { ids, served } = await load();
    expect(ids).toEqual(heldIds());
    expect(served).toBe(701);
  });

  it('reads again after pages from a host that lagged', async () => {
    const { load, faults, heldIds } = setUp(600);
    faults.hides = (url, id) => isLaterPage(url) && id === 101;
    expect((await load()).ids).toHaveLength(599);
    faults.hides = () => false;
    expect((await load()).ids).toEqual(heldIds());
  });
});
