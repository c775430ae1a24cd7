import assert from 'node:assert/strict';
import { PASS_TEMPLATE } from '@bananas/domain/nfts/templates';
import type { Game } from '../game';
import type { DrawStory, Story } from '../story';
import type { ChainFacts } from './chain-facts';

export const ROULETTE_MEMO = 'RUSSIAN ROULETTE ';

/** The transactions that burned what this draw drew. */
function burnsOf({ draw_id, drawn, player }: DrawStory, facts: ChainFacts): string[] {
  const burns =
    drawn.type === 'nft'
      ? (facts.nftTransfers.get(drawn.asset_id) ?? []).filter(({ to }) => to === null)
      : facts.transfers.filter(
          ({ memo, units }) => memo === ROULETTE_MEMO + draw_id && units === drawn.amount_units,
        );
  return burns.filter(({ from }) => from === player.name).map(({ txid }) => txid);
}

/** A draw is reported as burned exactly when the chain has its burn, and it never burns twice. */
export async function checkRoulette(game: Game, story: Story, facts: ChainFacts): Promise<void> {
  for (const draw of story.draws) {
    const { draw_id, drawn, offers } = draw;
    const about = `Draw ${draw_id}`;
    assert.ok(
      drawn.type === 'token' || drawn.template_id !== PASS_TEMPLATE,
      `${about} is of a pass`,
    );
    for (const { call, status, txid } of offers) {
      // A wallet may have broadcast a burn that was refused, and it must then be told as burned.
      if (call && (status !== 'refused' || game.world.chain.byId.has(txid)))
        await game.deliver(call);
    }
    assert.ok(
      offers.every(({ status }) => status !== 'pending'),
      `${about} is stuck`,
    );
    const isTrue = draw.burnedIn === undefined || burnsOf(draw, facts).includes(draw.burnedIn);
    assert.ok(isTrue, `${about} is reported as burned, but the chain lacks that burn`);
    if (drawn.type === 'token')
      assert.ok(burnsOf(draw, facts).length <= 1, `${about} burned twice`);
    game.tallies.outcomes.add(`roulette draws ${draw.burnedIn ? 'burned' : 'not burned'}`);
  }

  // Each that landed must have been reported for one draw.
  const offered = story.draws.flatMap(({ offers }) => offers.map(({ txid }) => txid));
  const landed = [...new Set(offered)].filter((txid) => game.world.chain.byId.has(txid));
  const reported = story.draws.flatMap(({ burnedIn }) => burnedIn ?? []);
  assert.deepEqual(reported.toSorted(), landed.toSorted(), 'A burn was not reported exactly once');
}
