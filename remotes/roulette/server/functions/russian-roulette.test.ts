import { bananas, NULL_ACCOUNT } from '@bananas/domain/amount';
import { CHILD_TEMPLATES, PASS_TEMPLATE } from '@bananas/domain/templates';
import { expect, test } from 'vitest';
import { refusal, stake } from '../test-support/moves';
import { createTestGame, holding } from '../test-support/test-game';

const { rare, epic } = CHILD_TEMPLATES;

async function table(holdings = holding(rare), options = {}) {
  const game = await createTestGame(options);
  const alice = await game.player('alice', { bananas: 100, ...holdings });
  const play = (body) => alice.call('russian-roulette', { account: 'alice', ...body });
  async function draw(type, max?) {
    const { body } = await play({ type, max });
    const burn = (signed, rest = {}) => play({ type, draw_id: body.draw_id, signed, ...rest });
    return { ...body, burn };
  }
  return { game, world: game.world, alice, play, draw };
}

test('a drawn NFT burns once it is signed for, and not before', async () => {
  const { world, alice, draw } = await table();
  const { drawn, to_sign, burn } = await draw('nft');
  expect(drawn).toMatchObject({ asset_id: alice.ids[0], rarity: 'rare', template_id: rare });
  expect(world.assetsOf('alice')).toEqual(alice.ids);

  const { body } = await burn(await alice.sign(to_sign));
  expect(body.burned_asset).toEqual({
    asset_id: alice.ids[0],
    name: expect.stringMatching(/Banana/),
  });
  expect(world.assetsOf('alice')).toEqual([]);
});

test('every NFT on chain can come up, but for a pass and a staked one', async () => {
  const { world, alice, draw } = await table(holding(rare, epic, rare, PASS_TEMPLATE));
  await stake(alice, [alice.ids[2]]);
  world.faults.set({ index_down: true, short_table_pages: true });
  const seen = new Set();
  for (let round = 0; round < 40; round++) seen.add((await draw('nft')).drawn.asset_id);
  expect(seen).toEqual(new Set(alice.ids.slice(0, 2)));
});

test('an NFT that cannot be burned is never drawn, and one with no template can be', async () => {
  const { world, play, draw } = await table({});
  const templateId = world.createTemplate({
    schema: 'banana',
    data: { name: 'Keepsake' },
    burnable: false,
  });
  world.mint({ owner: 'alice', schema: 'banana', templateId });
  expect(await play({ type: 'nft' })).toMatchObject(refusal(409, 'no_nfts'));
  const id = world.mint({ owner: 'alice', schema: 'banana' });
  expect((await draw('nft')).drawn).toMatchObject({
    asset_id: id,
    name: `#${id}`,
    template_id: null,
  });
});

test('an NFT staked after its draw is spared', async () => {
  const { world, alice, draw } = await table();
  const { to_sign, burn } = await draw('nft');
  await stake(alice);
  expect(await burn(await alice.sign(to_sign))).toMatchObject(refusal(409, 'nft_staked'));
  expect(world.assetsOf('alice')).toEqual(alice.ids);
});

test('an amount is at least a unit, and at most the maximum and the balance', async () => {
  const { draw } = await table();
  expect((await draw('token', '0.00000001')).drawn.amount_units).toBe('1');
  for (const max of [1e9, undefined]) {
    expect(BigInt((await draw('token', max)).drawn.amount_units)).toBeLessThanOrEqual(bananas(100));
  }
});

test('a draw burns at most once, however it is repeated or signed again', async () => {
  const { world, alice, draw } = await table();
  const { drawn, to_sign, burn } = await draw('token', 10);
  const signed = await alice.sign(to_sign);
  const [first, twin] = await Promise.all([burn(signed), burn(signed, { request_id: 'a' })]);
  expect(first.body).toMatchObject({ status: 'done', burned_amount_units: drawn.amount_units });
  expect(twin).toEqual(first);
  expect(await burn(await alice.sign(to_sign))).toMatchObject(refusal(409, 'draw_used'));
  expect(world.balanceOf(NULL_ACCOUNT)).toBe(BigInt(drawn.amount_units));
});

test('a repeated request gets the same draw', async () => {
  const { play } = await table();
  const request = { type: 'token', request_id: 'a' };
  expect(await play(request)).toEqual(await play(request));
  expect(await play({ ...request, max: 1 })).toMatchObject(refusal(409, 'request_id_reused'));
});

test('a burn whose reply was lost is pending, and then done, even after it has expired', async () => {
  const { game, world, alice, draw } = await table();
  const { to_sign, burn } = await draw('nft');
  const signed = await alice.sign(to_sign);
  world.faults.set({ lose_broadcast_reply: true });
  expect(await burn(signed, { request_id: 'a' })).toEqual({
    status: 202,
    body: { status: 'pending' },
  });

  game.wait(700);
  world.faults.set({ lose_broadcast_reply: false, history_404: true });
  expect(await burn(signed, { request_id: 'a' })).toMatchObject(refusal(409, 'burn_unconfirmed'));
  world.faults.clear();
  expect((await burn(signed, { request_id: 'a' })).body.status).toBe('done');
});

test('a burn that the chain refused says why, and is not sent again', async () => {
  const { world, alice, draw } = await table();
  const { to_sign, burn } = await draw('token');
  const signed = await alice.sign(to_sign);
  world.faults.set({ player_out_of_cpu: true });
  expect(await burn(signed)).toMatchObject(refusal(400, 'out_of_cpu'));
  world.faults.clear();
  expect(await burn(signed)).toMatchObject(refusal(400, 'out_of_cpu'));
  expect(world.balanceOf('alice')).toBe(bananas(100));
});

test('only the drawn burn is sent, by its own player, while the draw lasts', async () => {
  const { game, world, alice, draw } = await table(holding(rare, PASS_TEMPLATE));
  const { draw_id, to_sign, burn } = await draw('nft');
  const pass = { ...to_sign, data: { ...to_sign.data, asset_id: alice.ids[1] } };
  for (const actions of [[pass], [to_sign, pass], []]) {
    expect(await burn(await alice.sign(...actions))).toMatchObject(refusal(400, 'burn_mismatch'));
  }

  const body = { type: 'nft', account: 'bob', draw_id, signed: await alice.sign(to_sign) };
  const bob = await game.player('bob');
  expect(await bob.call('russian-roulette', body)).toMatchObject(refusal(403, 'wrong_account'));
  expect(await game.call('russian-roulette', body)).toMatchObject(refusal(401, 'token_missing'));
  expect(await burn(undefined)).toMatchObject(refusal(400, 'bad_request'));
  game.wait(601);
  expect(await burn(await alice.sign(to_sign))).toMatchObject(refusal(410, 'draw_expired'));
  expect(world.assetsOf('alice')).toEqual(alice.ids);
});

test('an empty wallet has nothing to draw', async () => {
  const { play } = await table({ ...holding(PASS_TEMPLATE), bananas: 0 });
  expect((await play({ type: 'nft' })).body).toEqual({ code: 'no_nfts', error: 'No NFTs found' });
  expect((await play({ type: 'token' })).body).toEqual({
    code: 'no_tokens',
    error: 'No tokens found',
  });
});

test('a setting limits the game to listed accounts', async () => {
  const { game, play } = await table(undefined, { env: { ROULETTE_ACCOUNTS: 'bob, carol' } });
  expect(await play({ type: 'nft' })).toMatchObject(refusal(403, 'not_authorised'));
  const bob = await game.player('bob', { bananas: 1 });
  expect((await bob.call('russian-roulette', { type: 'token', account: 'bob' })).status).toBe(200);
});
