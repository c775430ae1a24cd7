import assert from 'node:assert/strict';
import { ListAnswer, SettleAnswer, StakeAnswer } from '@bananas/staking/contract/staking';
import * as v from 'valibot';
import type { Call, Game } from '../game';
import type { Player, Story } from '../story';

/** Hands on the first success, and insists that every repeat of the call is answered the same. */
function once(onSuccess: (body: unknown) => void): Call['onReply'] {
  let first: unknown;
  return ({ status, body }) => {
    if (status !== 200) return;
    if (first === undefined) onSuccess((first = body));
    assert.deepEqual(body, first, 'A repeated request was answered differently');
  };
}

function batchSize({ random }: Game): number {
  return random.chance(0.7) ? 1 : random.between(2, 8);
}

export async function stakeThese(game: Game, player: Player, nft_ids: string[]): Promise<void> {
  await game.send({
    label: 'stake',
    name: 'staking',
    token: player.token,
    payload: { action: 'stake', owner: player.name, nft_ids },
    onReply: once((body) => {
      for (const result of v.parse(StakeAnswer, body).results) {
        if (result.ok) player.staked.set(result.id, result.stake.id);
        else game.tallies.refusals.add(result.code);
      }
    }),
  });
}

/** Mostly its own unstaked NFTs; sometimes staked ones, or someone else's. */
export async function stake(game: Game, story: Story, player: Player): Promise<void> {
  const { random, world } = game;
  const holder = random.chance(0.05) ? (random.pick(story.players) ?? player) : player;
  const held = world.assetsOf(holder.name);
  const wanted = random.chance(0.1) ? held : held.filter((id) => !player.staked.has(id));
  if (wanted.length > 0) await stakeThese(game, player, random.some(wanted, batchSize(game)));
}

function settle(action: 'claim' | 'unstake'): typeof stake {
  return async (game, story, player) => {
    const picked = game.random.some([...player.staked], batchSize(game));
    if (picked.length === 0) return;
    const isUnstake = action === 'unstake';
    await game.send({
      label: action,
      name: 'staking',
      token: player.token,
      payload: { action, stake_ids: picked.map(([, stakeId]) => stakeId) },
      onReply: once((body) => {
        const { results, now } = v.parse(SettleAnswer, body);
        for (const [place, result] of results.entries()) {
          const isOver = result.ok ? isUnstake : result.code === 'stake_ended';
          if (isOver) player.staked.delete(picked[place]?.[0] ?? '');
          if (!result.ok) {
            game.tallies.refusals.add(result.code);
            continue;
          }
          const units = result.credited_units;
          player.balance += units;
          story.credits.push({ stakeId: result.id, at: now / 1000, units, isUnstake });
        }
      }),
    });
  };
}

export const claim = settle('claim');
export const unstake = settle('unstake');

export async function list(game: Game, _: Story, player: Player): Promise<void> {
  await game.send({
    label: 'list',
    name: 'staking',
    payload: { action: 'list', owner: player.name, limit: 3 },
    onReply({ body }) {
      const { stakes, pending_units } = v.parse(ListAnswer, body);
      player.balance = pending_units;
      for (const { nft_id, id } of stakes) player.staked.set(nft_id, id);
    },
  });
}
