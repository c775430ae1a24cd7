import { sendTransaction } from '@bananas/clients/chain/send-transaction';
import { bananas, NULL_ACCOUNT } from '@bananas/domain/money/amount';
import { CHILD_TEMPLATES, PASS_TEMPLATE } from '@bananas/domain/nfts/templates';
import { expect, test } from 'vitest';
import { readSigned } from '@bananas/backend/chain/read-signed';
import { overtakenSending } from '@bananas/sandbox/test-support/overtaken-sending';
import { refusal, stake } from '@bananas/sandbox/test-support/player-actions';
import { createTestGame, holding } from '@bananas/sandbox/test-support/test-game';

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
  const { game, world, alice, draw } = await table();
  const { drawn, to_sign, burn } = await draw('nft');
  expect(drawn).toMatchObject({ asset_id: alice.ids[0], rarity: 'rare', template_id: rare });
  expect(world.assetsOf('alice')).toEqual(alice.ids);

  const signed = await alice.sign(to_sign);
  expect(await burn(signed)).toEqual({ status: 202, body: { status: 'pending' } });
  await game.run(2);
  const { body } = await burn(signed);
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
  const { game, world, alice, draw } = await table();
  const { drawn, to_sign, burn } = await draw('token', 10);
  const signed = await alice.sign(to_sign);
  const twice = () => Promise.all([burn(signed), burn(signed, { request_id: 'a' })]);
  await twice();
  await game.run(2);
  const [first, twin] = await twice();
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
  await game.run(2);
  expect((await burn(signed, { request_id: 'a' })).body.status).toBe('done');
});

test.each(['drop_broadcast', 'fork'])(
  'a burn lost to %s is never called burned, and fails once it cannot land',
  async (fault) => {
    const { game, world, alice, draw } = await table();
    const { draw_id, to_sign, burn } = await draw('nft');
    const signed = await alice.sign(to_sign);
    const polled = async () => (await alice.call('activity', { ids: [draw_id] })).body.items;
    world.faults.set({ [fault]: true });
    await burn(signed);
    await game.run(50, 10);
    expect((await burn(signed)).status).toBe(202);
    expect(await polled()).toMatchObject([{ kind: 'burn', state: 'pending' }]);

    await game.run(30, 10);
    expect(await burn(signed)).toMatchObject(refusal(400, 'burn_dropped'));
    expect(await polled()).toMatchObject([
      { state: 'failed', notice: expect.stringContaining('nothing was burned') },
    ]);
    expect(world.assetsOf('alice')).toEqual(alice.ids);
  },
);

test('a dropped burn is sent again, unless its NFT has been staked since', async () => {
  const { game, world, alice, draw } = await table();
  world.faults.set({ drop_broadcast: true });
  const [nft, tokens] = [await draw('nft'), await draw('token')];
  for (const { burn, to_sign } of [nft, tokens]) await burn(await alice.sign(to_sign));
  world.faults.clear();
  await stake(alice);
  await game.run(30);
  expect(world.balanceOf(NULL_ACCOUNT)).toBe(BigInt(tokens.drawn.amount_units));
  expect(world.assetsOf('alice')).toEqual(alice.ids);
});

test.each([
  ['sees', false, { status: 202 }],
  ['misses', true, refusal(400, 'transaction_expired')],
])(
  'a burn that its signer broadcast is burned, whatever a node says, if history %s it',
  async (_, history_404, reply) => {
    const { game, world, alice, draw } = await table();
    const { to_sign, burn } = await draw('nft');
    const signed = await alice.sign(to_sign);
    await sendTransaction(game.deps.chain, readSigned(signed).packed);
    game.wait(90);
    world.faults.set({ history_404 });
    expect(await burn(signed)).toMatchObject(reply);
    await game.run(4);
    expect([(await burn(signed)).body.status, world.assetsOf('alice')]).toEqual(['done', []]);
  },
);

test('a burn that the chain refused says why, and is not sent again', async () => {
  const { game, world, alice, draw } = await table();
  const { to_sign, burn } = await draw('token');
  const signed = await alice.sign(to_sign);
  world.faults.set({ player_out_of_cpu: true });
  expect(await burn(signed)).toMatchObject(refusal(400, 'out_of_cpu'));
  world.faults.clear();
  await game.run();
  expect(await burn(signed)).toMatchObject(refusal(400, 'out_of_cpu'));
  expect(world.balanceOf('alice')).toBe(bananas(100));
});

test('a burn that the worker sent first is not called refused when the call’s own sending is', async () => {
  const { intercept, holdNext } = overtakenSending();
  const { game, world, alice, draw } = await table(undefined, { intercept });
  const { to_sign, burn } = await draw('nft');
  const signed = await alice.sign(to_sign);
  holdNext(game);
  expect(await burn(signed)).toEqual({ status: 202, body: { status: 'pending' } });
  await game.run(4);
  expect([(await burn(signed)).body.status, world.assetsOf('alice')]).toEqual(['done', []]);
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
