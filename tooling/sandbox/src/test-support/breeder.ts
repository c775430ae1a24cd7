import { bananas } from '@bananas/domain/money/amount';
import { CHILD_TEMPLATES, LAND_TEMPLATES, PASS_TEMPLATE } from '@bananas/domain/nfts/templates';
import { openFromBalance, openOrder } from './player-actions';
import { createTestGame, holding } from './test-game';

export const MYTHIC = CHILD_TEMPLATES.mythic;

/** Alice has 10,000 BANANAS, two mythics, a pass, Land and a pack. */
export async function breeder(options = {}) {
  const game = await createTestGame(options);
  const alice = await game.player('alice', {
    bananas: 10_000,
    ...holding(MYTHIC, MYTHIC, PASS_TEMPLATE, LAND_TEMPLATES.rare, 898447),
  });
  const { world } = game;
  return {
    game,
    world,
    alice,
    breed: () => openOrder(alice, alice.ids[0], alice.ids[1]),
    breedFromBalance: () => openFromBalance(alice, alice.ids[0], alice.ids[1]),
    minted: () => world.assetsOf('alice').filter((id) => !alice.ids.includes(id)),
    spent: () => bananas(10_000) - world.balanceOf('alice'),
  };
}
