import { toDecimal } from '@bananas/domain/money/amount';
import { CHILD_TEMPLATES, LAND_TEMPLATES } from '@bananas/domain/nfts/templates';
import { expect, test } from 'vitest';
import { list } from '@bananas/sandbox/test-support/player-actions';
import { vectors } from './test-support/reward-vectors.json';
import { createTestGame, type TestGame } from '@bananas/sandbox/test-support/test-game';
import { lockPool, recordRate } from './pool';

/** Stands for other people's parents, which reserve nothing. */
function changeOtherPower({ db, deps }: TestGame, delta: number) {
  return db.transaction(async (tx) => {
    const pool = await lockPool(tx, deps.clock);
    await recordRate(tx, pool, pool.parent_power + delta);
    await tx.query(
      'update game.pool set parent_power = parent_power + $1, changed_at = $2, rate_sum = $3',
      [delta, pool.now, String(pool.rateSum)],
    );
  });
}

test.each(vectors)('the handlers reproduce: $name', async (vector) => {
  const game = await createTestGame({ env: { REWARD_POOL: toDecimal(BigInt(vector.pool_units)) } });
  const { world } = game;
  const start = world.clock.game();
  const goTo = (t: number) => world.clock.advance(t - (world.clock.game() - start) / 1000);
  let owner = await game.player('seller');
  const nfts = new Map<string, string>();
  const stakes = new Map<string, string>();

  for (const event of vector.events) {
    goTo(event.transfer_t ?? event.t);
    if (event.op === 'other_power') {
      await changeOtherPower(game, event.delta);
    } else if (event.op === 'stake') {
      const [schema, templates] =
        event.kind === 'land' ? ['land', LAND_TEMPLATES] : ['banana', CHILD_TEMPLATES];
      const nft_id =
        nfts.get(event.nft) ??
        world.mint({ owner: owner.name, schema, templateId: templates[event.rarity] });
      nfts.set(event.nft, nft_id);
      const { body } = await owner.call('staking', { action: 'stake', owner: owner.name, nft_id });
      expect((body.code ?? 'ok').toUpperCase()).toBe(event.expect);
      stakes.set(event.nft, body.results?.[0].stake.id);
    } else if (event.op === 'sold') {
      const buyer = await game.player('buyer');
      world.transferAssets(owner.name, buyer.name, [nfts.get(event.nft) ?? '']);
      goTo(event.t);
      await game.run(4);
      expect((await list(owner)).pending_units).toBe(event.expect);
      owner = buyer;
    } else {
      const { body } = await owner.call('staking', {
        action: event.op,
        stake_id: stakes.get(event.nft),
      });
      expect(body.credited_units).toBe(event.expect);
    }
  }

  expect(
    await game.db.query('select paid::text as credited_units from game.stakes order by id'),
  ).toEqual(vector.stakes.map(({ credited_units }) => ({ credited_units })));
  const { body: totals } = await game.call('staking', { action: 'totals' });
  expect(BigInt(totals.paid_units) + BigInt(totals.reserved_units)).toBe(
    BigInt(vector.committed_units),
  );
});
