import { NFT_CONTRACT } from '@bananas/domain/nfts/templates';
import { packAction } from '@bananas/sandbox/chain/contracts';
import { action } from '@bananas/sandbox/world/game-actions';
import type { Game } from '../game';
import type { Player, Story } from '../story';

/** As sent through some other site, so a fork can drop it. Without a `to` the NFT is burned. */
function depart(game: Game, story: Story, from: string, nftIds: string[], to?: string): void {
  const sent = to
    ? action(from, NFT_CONTRACT, 'transfer', { from, to, asset_ids: nftIds, memo: '' })
    : action(from, NFT_CONTRACT, 'burnasset', { asset_owner: from, asset_id: nftIds[0] });
  const txid = game.random.bytes(32).toString('hex');
  // The backend never sees these signatures, so none are made.
  const broadcast = { signatures: [], packed_trx: '', header: {} };
  game.world.chain.submit({ id: txid, actions: [packAction(sent)], broadcast });
  game.tallies.operations.add(to ? 'sell' : 'burn');
  story.departures.push({ txid, from, nftIds, at: game.now });
}

/** Staked or not, and sometimes straight back again. */
export function sell(game: Game, story: Story, { name }: Player): void {
  const { random, world } = game;
  const buyer = random.pick(story.players.filter((other) => other.name !== name))?.name;
  const ids = random.some(world.assetsOf(name), random.between(1, 2));
  if (!buyer || ids.length === 0) return;
  depart(game, story, name, ids, buyer);
  if (random.chance(0.15)) depart(game, story, buyer, ids, name);
}

export function burn(game: Game, story: Story, { name }: Player): void {
  const id = game.random.pick(game.world.assetsOf(name));
  if (id) depart(game, story, name, [id]);
}
