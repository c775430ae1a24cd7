import { NFT_CONTRACT } from '@bananas/domain/templates';
import type { PlainAction } from '../../chain/actions';
import { packAction } from '../../chain/contracts';
import { action } from '../../world/game-actions';
import type { Game } from '../game';
import type { Player, Story } from '../story';

/** As sent through some other site: a fork can drop it. The backend never sees its signatures. */
function sendElsewhere({ world, random, tallies }: Game, label: string, sent: PlainAction): void {
  tallies.operations.add(label);
  world.chain.submit({
    id: random.bytes(32).toString('hex'),
    actions: [packAction(sent)],
    broadcast: { signatures: [], packed_trx: '', header: {} },
  });
}

function transfer(game: Game, from: string, to: string, asset_ids: string[]): void {
  const data = { from, to, asset_ids, memo: '' };
  sendElsewhere(game, 'sell', action(from, NFT_CONTRACT, 'transfer', data));
}

/** Staked or not, and sometimes straight back again. */
export function sell(game: Game, { players }: Story, { name }: Player): void {
  const { random, world } = game;
  const buyer = random.pick(players.filter((other) => other.name !== name))?.name;
  const ids = random.some(world.assetsOf(name), random.between(1, 2));
  if (!buyer || ids.length === 0) return;
  transfer(game, name, buyer, ids);
  if (random.chance(0.15)) transfer(game, buyer, name, ids);
}

export function burn(game: Game, _: Story, { name }: Player): void {
  const asset_id = game.random.pick(game.world.assetsOf(name));
  if (!asset_id) return;
  const data = { asset_owner: name, asset_id };
  sendElsewhere(game, 'burn', action(name, NFT_CONTRACT, 'burnasset', data));
}
