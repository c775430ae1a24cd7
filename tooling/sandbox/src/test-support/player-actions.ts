import { expect } from 'vitest';
import type { Player } from './test-game';

/** Stakes these NFTs, all of them by default, and gives the stakes' ids. */
export async function stake(player: Player, nft_ids = player.ids): Promise<string[]> {
  const { body } = await player.call('staking', { action: 'stake', owner: player.name, nft_ids });
  expect(body.results).toMatchObject(nft_ids.map((id) => ({ id, ok: true })));
  return body.results.map((result) => result.stake.id);
}

export async function list(player: Player, options = {}) {
  return (await player.call('staking', { action: 'list', owner: player.name, ...options })).body;
}

export async function history(player: Player, options = {}) {
  return (await player.call('staking', { action: 'history', owner: player.name, ...options })).body;
}

export function withdraw(player: Player, amount: unknown, request_id = 'first') {
  return player.call('withdraw', { waxTo: player.name, amount, request_id });
}

/** Opens an order: a breed when given parents, else a pass. */
export async function openOrder(
  player: Player,
  parentA?: string,
  parentB?: string,
  rules_version?: number,
) {
  const kind = parentA ? 'breed' : 'pass';
  const opened = await player.call('orders', {
    action: 'open',
    kind,
    parentA,
    parentB,
    rules_version,
  });
  expect(opened).toMatchObject({ status: 200 });
  const { order_id, to_sign, commitment } = opened.body;
  const name = parentA ? 'mint-banana' : 'mint-breed-pass';
  return {
    order_id,
    to_sign,
    commitment,
    pay: (signed: unknown) =>
      player.call(name, { to: player.name, parentA, parentB, order_id, signed }),
    get: async () => (await player.call('orders', { action: 'get', order_id })).body.order,
  };
}

/** The same for an order that is paid from the off-chain balance. */
export async function openFromBalance(player: Player, parentA?: string, parentB?: string) {
  const kind = parentA ? 'breed' : 'pass';
  const wanted = { action: 'open', kind, parentA, parentB, pay: 'balance' };
  const opened = await player.call('orders', wanted);
  expect(opened).toMatchObject({ status: 200 });
  const { order_id } = opened.body;
  const name = parentA ? 'mint-banana' : 'mint-breed-pass';
  return {
    ...opened.body,
    pay: (player_seed: unknown = 'a1'.repeat(32), more = {}) =>
      player.call(name, { to: player.name, parentA, parentB, order_id, player_seed, ...more }),
    get: async () => (await player.call('orders', { action: 'get', order_id })).body.order,
  };
}

export function refusal(status: number, code: string) {
  return { status, body: { code, error: expect.any(String) } };
}
