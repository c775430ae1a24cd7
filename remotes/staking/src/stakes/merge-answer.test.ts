import { sumUnits } from '@bananas/domain/money/amount';
import { CHILD_TEMPLATES, LAND_TEMPLATES } from '@bananas/domain/nfts/templates';
import { DAY_SECONDS } from '@bananas/domain/time';
import { list, stake } from '@bananas/sandbox/test-support/player-actions';
import { createTestGame } from '@bananas/sandbox/test-support/test-game';
import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { sumOfRates } from '../../contract/rate-changes';
import { parentRate } from '../../contract/rewards';
import { ListAnswer } from '../../contract/staking';
import { MIN_CLAIM } from '../../contract/staking-rules';
import { advance, pendingAt, toSeconds } from './active-stake';
import { mergeAnswer } from './merge-answer';

const step = fc.record({
  kind: fc.constantFrom('stake', 'stake', 'claim', 'unstake', 'sell', 'rival', 'rival', 'work'),
  place: fc.nat(),
  /** How long after the step before. */
  seconds: fc.oneof(fc.nat(2), fc.nat(DAY_SECONDS), fc.nat(40 * DAY_SECONDS)),
});

test('a list built from changes equals a fresh one, and its amounts are what a claim pays', async () => {
  const game = await createTestGame();
  const templates = [CHILD_TEMPLATES.rare, CHILD_TEMPLATES.mythic, LAND_TEMPLATES.uncommon];
  const alice = await game.player('alice', {
    assets: templates.map((template_id) => ({ template_id, count: 20 })),
  });
  const rival = await game.player('rival', {
    assets: [{ template_id: CHILD_TEMPLATES.mythic, count: 420 }],
  });
  // Just over the floor, so that each further parent moves the rate.
  const spare = rival.ids.slice(313);
  await stake(rival, rival.ids.slice(0, 313));
  await stake(
    alice,
    alice.ids.filter((_, n) => n % 7 === 0),
  );
  const read = async (options = {}) => v.parse(ListAnswer, await list(alice, options));

  let answer = await read();
  let known = { stakes: mergeAnswer(undefined, answer), power: answer.parent_power };

  async function act({ kind, place, seconds }) {
    game.world.clock.advance(seconds);
    const pick = <Item>(items: readonly Item[]) => items[place % items.length];
    const chosen = pick(known.stakes);
    if (kind === 'work') await game.run(4);
    else if (kind === 'rival') await stake(rival, spare.splice(0, 1));
    else if (kind === 'stake' || !chosen) {
      const nft_id = pick(game.world.assetsOf('alice'));
      await alice.call('staking', { action: 'stake', owner: 'alice', nft_id });
    } else if (kind !== 'sell') await alice.call('staking', { action: kind, stake_id: chosen.id });
    else if (game.world.assetsOf('alice').includes(chosen.nftId)) {
      game.wait(1);
      game.world.transferAssets('alice', 'rival', [chosen.nftId]);
      await game.run(6);
    }
  }

  async function check(steps, later: number, place: number) {
    for (const each of steps) await act(each);
    answer = await read({ since: answer.cursor, known_version: answer.version });
    expect(answer.stakes.length).toBeLessThanOrEqual(steps.length + 1);
    known = { stakes: mergeAnswer(known, answer), power: answer.parent_power };

    game.world.clock.advance(later);
    const fresh = await read({ limit: 1000 });
    const now = toSeconds(fresh.now);
    const steady = sumOfRates(parentRate(known.power), []);
    expect(known.stakes.map((each) => advance(each, now, steady))).toEqual(
      mergeAnswer(undefined, fresh),
    );

    const sum = (field: string) => sumUnits(fresh.stakes.map((each) => each[field]));
    const { pending_tokens_units: total, ...rates } = fresh.totals;
    expect(total - sum('pending_tokens_units')).toBeGreaterThanOrEqual(0n);
    expect(total - sum('pending_tokens_units')).toBeLessThanOrEqual(BigInt(fresh.count));
    expect(rates).toMatchObject({
      per_day_now_units: sum('per_day_now_units'),
      per_hour_now_units: sum('per_hour_now_units'),
    });

    const claimed = known.stakes[place % known.stakes.length];
    if (!claimed) return;
    const shown = pendingAt(claimed, now, known.power);
    const { body } = await alice.call('staking', { action: 'claim', stake_id: claimed.id });
    expect(body.credited_units).toBe(String(shown < MIN_CLAIM ? 0n : shown));
  }

  const later = fc.oneof(fc.nat(60), fc.nat(35 * DAY_SECONDS));
  await fc.assert(fc.asyncProperty(fc.array(step, { maxLength: 4 }), later, fc.nat(), check), {
    numRuns: 25,
    endOnFailure: true,
  });
}, 120_000);
