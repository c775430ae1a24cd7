import { MAINNET_TEMPLATES } from '@bananas/domain/nfts/template-ids';
import { QueryClient } from '@tanstack/react-query';
import 'fake-indexeddb/auto';
import { clear, createStore, entries, set } from 'idb-keyval';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { inventoryQuery, type Inventory } from './inventory-query';

const device = createStore('bananas-inventories', 'wallets');
afterEach(async () => {
  vi.restoreAllMocks();
  await clear(device);
});

/** One wallet behind two hosts that list no transfers. It maps each asset id to the block in which it arrived. */
function setUp(size: number) {
  const held = new Map(Array.from({ length: size }, (_, n) => [n + 101, 1]));
  const faults = {
    refuses: (_url: URL) => false,
    hides: (_url: URL, _id: number) => false,
    uncounted: 0,
  };
  let served = 0;
  let requests = 0;

  const fetch = async (address: string) => {
    const url = new URL(address);
    if (faults.refuses(url)) return new Response('', { status: 429 });
    requests++;
    if (url.pathname.endsWith('transfers')) return Response.json({ success: true, data: [] });
    const query = Object.fromEntries(url.searchParams);
    const [limit, page] = [Number(query.limit), Number(query.page ?? 1)];
    const direction = query.order === 'asc' ? 1 : -1;
    const rows = [...held]
      .filter(([id]) => id >= Number(query.lower_bound ?? 0))
      .filter(([id]) => id < Number(query.upper_bound ?? Infinity) && !faults.hides(url, id))
      .sort(
        ([a, aBlock], [b, bBlock]) =>
          direction * (query.sort === 'transferred' ? aBlock - bBlock : a - b) || a - b,
      );
    if (url.pathname.endsWith('_count')) return Response.json({ success: true, data: rows.length });
    const data = rows.slice((page - 1) * limit, page * limit).map(([id, block]) => ({
      asset_id: String(id),
      transferred_at_block: String(block),
      owner: 'alice',
      is_burnable: true,
      schema: { schema_name: 'banana' },
      template: { template_id: MAINNET_TEMPLATES.land.epic, immutable_data: {} },
      template_mint: faults.uncounted === id ? '0' : String(id),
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
    served = requests = 0;
    const inventory = await client.fetchQuery(options);
    return { inventory, served, requests, ids: inventory.nfts.map(({ id }) => Number(id)) };
  }
  function visitAgain() {
    client.clear();
    shown.length = 0;
    return load();
  }
  const heldIds = () => [...held.keys()].sort((a, b) => b - a);
  return { held, heldIds, faults, shown, load, visitAgain };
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

  it.each([0, 1, 150, 1200])('learns in one request that %i NFTs stand', async (size) => {
    const { load } = setUp(size);
    const first = await load();
    const second = await load();
    expect(second.inventory).toBe(first.inventory);
    expect(second.requests).toBe(1);
    expect(second.served).toBeLessThanOrEqual(2);
  });

  it('adds a mint and a bought older NFT without reading the wallet again', async () => {
    const { load, held, heldIds } = setUp(1200);
    await load();
    held.set(99_999, 2).set(7, 3);
    const { ids, served } = await load();
    expect(ids).toEqual(heldIds());
    expect(served).toBeLessThan(15);
  });

  it.each([
    ['a departure', 1, 0],
    ['a swap that keeps the count', 1, 1],
    ['30 arrivals and 6 departures', 6, 30],
  ])('takes in %s without the pages, and shows no partial list', async (_, leaving, arriving) => {
    const { load, held, heldIds, shown } = setUp(600);
    await load();
    shown.length = 0;
    for (let n = 0; n < leaving; n++) held.delete(200 + n);
    for (let n = 1; n <= arriving; n++) held.set(n, 1 + n);
    const { ids, served } = await load();
    expect(ids).toEqual(heldIds());
    expect(served).toBeLessThan(150);
    expect(shown.every(({ whole }) => whole)).toBe(true);
  });

  it('reads the pages when departures are too scattered to search for', async () => {
    const { load, held, heldIds } = setUp(600);
    await load();
    for (let id = 101; id < 700; id += 3) held.delete(id);
    const { ids, requests } = await load();
    expect(ids).toEqual(heldIds());
    expect(requests).toBeLessThan(70);
  });

  it('follows a fork that undoes a swap', async () => {
    const { load, held, heldIds } = setUp(60);
    held.set(7, 5).delete(120);
    await load();
    held.set(120, 1).delete(7);
    expect((await load()).ids).toEqual(heldIds());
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

describe('on a second visit', () => {
  it('one request confirms the copy on the device', async () => {
    const { load, visitAgain, shown } = setUp(600);
    const first = await load();
    const second = await visitAgain();
    expect(second.inventory).toEqual(first.inventory);
    expect(second.requests).toBe(1);
    expect(shown.map(({ nfts, whole }) => [nfts.length, whole])).toEqual([
      [72, false],
      [600, true],
    ]);
  });

  it('an NFT that was sold meanwhile is never shown', async () => {
    const { load, visitAgain, held, heldIds, shown } = setUp(600);
    await load();
    held.delete(700);
    const { ids, served } = await visitAgain();
    expect(ids).toEqual(heldIds());
    expect(served).toBeLessThan(30);
    expect(shown.flatMap(({ nfts }) => nfts).map(({ id }) => id)).not.toContain('700');
    expect((await visitAgain()).requests).toBe(1);
  });

  it('nothing is shown while the index is down', async () => {
    const { load, visitAgain, faults, shown } = setUp(60);
    await load();
    faults.refuses = () => true;
    await expect(visitAgain()).rejects.toMatchObject({ status: 429 });
    expect(shown).toEqual([]);
  });

  it('a mint gets the number that the index had yet to give it', async () => {
    const { load, visitAgain, held, faults } = setUp(60);
    await load();
    held.set((faults.uncounted = 999), 2);
    await load();
    faults.uncounted = 0;
    expect((await visitAgain()).inventory.nfts[0]).toMatchObject({ id: '999', mint: 999 });
  });

  const damage = (change: (record) => unknown) => async () => {
    const [[key, record]] = await entries(device);
    await set(key, change(record), device);
  };
  const refuse = (name: string) => () => {
    throw new DOMException('Refused', name);
  };

  it.each([
    ['is not a record', damage(() => 'nonsense')],
    ['has lost its ids', damage((old) => ({ ...old, nfts: { ...old.nfts, ids: null } }))],
    [
      'is cut short',
      damage((old) => ({ ...old, nfts: { ...old.nfts, ids: old.nfts.ids.slice(1) } })),
    ],
    ['has ids out of order', damage((old) => (old.nfts.ids.fill(5n, 3, 4), old))],
    ['is from other hosts', damage((old) => ({ ...old, source: '[]' }))],
    ['is over a week old', damage((old) => ({ ...old, since: old.since - 8 * 86_400_000 }))],
    [
      'is forbidden',
      () =>
        vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(refuse('SecurityError')),
    ],
    [
      'never answers',
      () => vi.spyOn(IDBObjectStore.prototype, 'get').mockReturnValue({} as IDBRequest),
    ],
  ])('the index is read when the copy %s', async (_, spoil) => {
    const { load, visitAgain } = setUp(60);
    const first = await load();
    await spoil();
    const second = await visitAgain();
    expect(second.inventory).toEqual(first.inventory);
    expect(second.served).toBeGreaterThan(60);
  });

  it('a device that was full has only an older copy to start from', async () => {
    const { load, visitAgain, held, heldIds } = setUp(60);
    await load();
    await entries(device);
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(refuse('QuotaExceededError'));
    held.delete(130);
    await load();
    expect((await visitAgain()).ids).toEqual(heldIds());
  });
});
