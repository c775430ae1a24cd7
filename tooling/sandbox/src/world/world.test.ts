import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CHILD_TEMPLATES, LAND_TEMPLATES } from '@bananas/domain/nfts/templates';
import { describe, expect, onTestFinished, test } from 'vitest';
import { testWorld } from '../test-support/test-world';
import { createWorld } from './world';

function stateFolder() {
  const stateDir = mkdtempSync(join(tmpdir(), 'bananas-world-'));
  onTestFinished(() => rmSync(stateDir, { recursive: true }));
  return { stateDir, journal: join(stateDir, 'journal.jsonl') };
}

describe('after a restart', () => {
  test('holdings, blocks, forks, duplicates and the clock are as they were, despite a cut line', async () => {
    const { stateDir, journal } = stateFolder();
    const { world, ids, sign, pay, pass, broadcast } = testWorld({ stateDir });
    const kept = sign([pay('alice', 'bob', 1)], ['alice']);
    await broadcast(kept);
    await broadcast(sign([pay('alice', 'bob', 500)], ['alice']));
    pass(2);
    await broadcast(sign([pay('alice', 'bob', 10)], ['alice']));
    world.transferAssets('alice', 'bob', [ids[0]]);
    world.chain.fork();
    world.clock.advance(1000);
    world.clock.freeze(true);
    pass(2);
    appendFileSync(journal, '{"block":10');

    const again = createWorld({ stateDir, realClock: world.clock.real, profile: world.profile });
    for (const path of [
      '/v1/chain/get_info',
      '/atomicassets/v1/transfers',
      '/v2/history/get_actions',
    ]) {
      const read = async ({ fetch, chainHosts }) => (await fetch(chainHosts[0] + path)).json();
      expect(await read(again)).toEqual(await read(world));
    }
    expect(again.accounts()).toEqual(world.accounts());
    expect(again.chain.byId.has(kept.id)).toBe(true);
    expect([again.clock.frozen, again.clock.game()]).toEqual([true, world.clock.game()]);

    again.createAccount({ name: 'carol' });
    expect(createWorld({ stateDir }).accounts()).toHaveLength(3);
  });

  test('a first start that was killed part-way is finished', () => {
    const { stateDir, journal } = stateFolder();
    createWorld({ stateDir });
    writeFileSync(journal, `${readFileSync(journal, 'utf8').split('\n').slice(0, 4).join('\n')}\n`);
    const assets = [{ template_id: LAND_TEMPLATES.mythic }];
    expect(
      createWorld({ stateDir }).createAccount({ name: 'carol', assets }).asset_ids,
    ).toHaveLength(1);
  });

  test.each([
    ['{"version":2}\n', 'is from another version'],
    ['nonsense\n', 'is damaged'],
  ])('a journal of %j is refused and left alone', (text, reason) => {
    const { stateDir, journal } = stateFolder();
    writeFileSync(journal, text);
    expect(() => createWorld({ stateDir })).toThrow(reason);
    expect(readFileSync(journal, 'utf8')).toBe(text);
  });
});

describe('a new account', () => {
  test('gets its NFTs in the order asked, and its BANANAS to the unit', async () => {
    const { world, call } = testWorld();
    const templates = [LAND_TEMPLATES.epic, CHILD_TEMPLATES.common, LAND_TEMPLATES.epic];
    const assets = templates.map((template_id) => ({ template_id, count: 1 }));
    const { asset_ids } = world.createAccount({ name: '12345', bananas: 1e-8, assets });
    const { body } = await call('/atomicassets/v1/assets?owner=12345&order=asc');
    expect(body.data.map(({ asset_id }) => asset_id)).toEqual(asset_ids);
    expect(body.data.map(({ template }) => Number(template.template_id))).toEqual(templates);
    expect(world.balanceOf('12345')).toBe(1n);
  });

  test.each([
    [null, 'The request must be an object with a name'],
    [{ name: 'Carol' }, 'name must be a WAX account name'],
    [{ name: 'alice' }, 'The account alice already exists'],
    [{ name: 'carol', bananas: -1 }, 'bananas must be an amount'],
    [{ name: 'carol', bananas: '0.000000001' }, 'bananas must be an amount'],
    [{ name: 'carol', assets: [{ template_id: 7 }] }, 'no template 7'],
    [{ name: 'carol', assets: [{ template_id: 898502, count: 1.5 }] }, 'assets.0.count must be'],
    [{ name: 'carol', assets: [{ template_id: 898502, count: 1e9 }] }, 'at most 50000 NFTs'],
  ])('%j is refused', (request, message) => {
    expect(() => testWorld().world.createAccount(request)).toThrow(message);
  });

  test('that the chain refuses is not left half made', () => {
    const { world } = testWorld();
    const template_id = world.createTemplate({ schema: 'banana', data: {}, maxSupply: 1 });
    const request = (count) => ({ name: 'carol', assets: [{ template_id, count }] });
    expect(() => world.createAccount(request(2))).toThrow('maxsupply');
    expect(world.createAccount(request(1)).asset_ids).toHaveLength(1);
  });
});

test('a frozen clock moves only when told, goes on from there, and never goes back', () => {
  const { world, pass } = testWorld();
  const start = world.clock.game();
  world.clock.freeze(true);
  pass(50);
  world.clock.advance(3);
  world.clock.freeze(false);
  pass(4);
  expect(world.clock.game()).toBe(start + 7000);
  expect(() => world.clock.advance(-1)).toThrow('only moves forward');
});

test('an unknown fault is named, and switches nothing', () => {
  const { faults } = testWorld().world;
  expect(() => faults.set({ chain_down: true, toString: true })).toThrow('no fault toString');
  expect(faults.isOn('chain_down')).toBe(false);
});
