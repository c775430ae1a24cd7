import { sumUnits } from '@bananas/domain/money/amount';
import { RARITIES } from '@bananas/domain/nfts/rarity';
import { CHILD_TEMPLATES, LAND_TEMPLATES } from '@bananas/domain/nfts/templates';
import { DAY_SECONDS } from '@bananas/domain/time';
import { list, stake } from '@bananas/sandbox/test-support/player-actions';
import {
  createTestGame,
  holding,
  type Player,
  type TestGame,
} from '@bananas/sandbox/test-support/test-game';
import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { AgesAnswer, ListAnswer } from '../../contract/staking';
import { forecastMonths } from '../account/forecast';
import { projectWallet } from '../land/project-wallet';
import { agedAt, toActiveStake, toSeconds } from './active-stake';
import { ratesOnceStaked } from './totals';

const seconds = (mostDays: number) => fc.integer({ min: 1, max: mostDays * DAY_SECONDS });
const anyNft = fc.record({
  kind: fc.constantFrom('parent', 'land'),
  rarity: fc.constantFrom(...RARITIES),
  /** How long its last owner had it staked. */
  before: fc.oneof(fc.constant(0), seconds(100), seconds(100)),
  isStaked: fc.boolean(),
});
type Wanted = typeof anyNft extends fc.Arbitrary<infer Nft> ? Nft : never;

let players = 0;
const newName = () => `p${(++players).toString(5).replaceAll('0', '5')}`;

/** A player who has bought each NFT out of its stake, at the age asked for. */
async function buyerOf(game: TestGame, nfts: Wanted[]) {
  const templates = nfts.map(
    ({ kind, rarity }) => (kind === 'land' ? LAND_TEMPLATES : CHILD_TEMPLATES)[rarity],
  );
  const seller = await game.player(newName(), holding(...templates));
  const buyer = await game.player(newName());
  const held = nfts.map((nft, n) => ({ ...nft, id: seller.ids[n] }));
  const used = held.filter(({ before }) => before > 0).map(({ id }) => id);
  if (used.length > 0) await stake(seller, used);

  let passed = 0;
  for (const { id, before } of held.toSorted((a, b) => a.before - b.before)) {
    game.world.clock.advance(before - passed);
    passed = before;
    game.wait(1);
    game.world.transferAssets(seller.name, buyer.name, [id]);
  }
  await game.run(6);
  return { buyer, held };
}

/** What the screens are drawn from. */
async function onScreen(player: Player) {
  const answer = v.parse(ListAnswer, await list(player));
  const now = toSeconds(answer.now);
  const stakes = answer.stakes.map((each) => toActiveStake(each, now));
  const pending = sumUnits(stakes.map((each) => each.pending));
  return { answer, staked: agedAt(stakes, now), power: answer.parent_power, pending };
}

// With 310 mythic parents the power is 992,000, so a player's own may take it over the floor.
test.each([0, 310, 500])(
  'beside %i other staked parents, every rate and projection is what the game then pays',
  async (crowd) => {
    const game = await createTestGame();
    if (crowd > 0) {
      const assets = [{ template_id: CHILD_TEMPLATES.mythic, count: crowd }];
      await stake(await game.player('crowd', { assets }));
    }

    async function check(nfts: Wanted[], waited: number, horizon: number) {
      const { buyer, held } = await buyerOf(game, nfts);
      const early = held.filter(({ isStaked }) => isStaked).map(({ id }) => id);
      if (early.length > 0) await stake(buyer, early);
      game.world.clock.advance(waited);

      const unstaked = held.filter(({ isStaked }) => !isStaked);
      const asked = await game.call('staking', {
        action: 'ages',
        nft_ids: unstaked.map(({ id }) => id),
      });
      const { ages } = v.parse(AgesAnswer, asked.body);
      const rest = unstaked.map((nft) => ({
        ...nft,
        age: ages.find(({ nft_id }) => nft_id === nft.id)?.staked_seconds ?? 0,
      }));
      const before = await onScreen(buyer);
      const { days, allStaked } = projectWallet(before.staked, rest, before.power)[horizon];

      for (const nft of rest) {
        const offered = ratesOnceStaked([nft], (await onScreen(buyer)).power);
        await stake(buyer, [nft.id]);
        const [paying] = (await onScreen(buyer)).answer.stakes;
        expect(offered).toEqual({
          perDay: paying.per_day_now_units,
          perHour: paying.per_hour_now_units,
        });
      }
      const { answer, staked, power } = await onScreen(buyer);
      const forecast = sumUnits(forecastMonths(staked, power));

      // Each stake's reward is rounded down to a unit of 1e-8, before and after.
      const expectClose = (shown: bigint, paid: bigint) =>
        expect(Math.abs(Number(shown - paid))).toBeLessThanOrEqual(2 * nfts.length);
      const spans = [
        { span: days, shown: allStaked },
        { span: 180, shown: forecast },
      ].toSorted((a, b) => a.span - b.span);
      const stake_ids = answer.stakes.map(({ id }) => id);
      let passed = 0;
      for (const [n, { span, shown }] of spans.entries()) {
        game.advanceDays(span - passed);
        passed = span;
        await game.run(2);
        await buyer.call('staking', { action: n === 0 ? 'claim' : 'unstake', stake_ids });
        expectClose(shown, (await buyer.balance()) - before.pending);
      }
    }

    const wallets = fc.array(anyNft, { minLength: 1, maxLength: 6 });
    await fc.assert(fc.asyncProperty(wallets, seconds(70), fc.nat(3), check), {
      numRuns: 8,
      endOnFailure: true,
    });
  },
  120_000,
);
