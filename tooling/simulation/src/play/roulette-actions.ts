import assert from 'node:assert/strict';
import { readSigned } from '@bananas/backend/chain/read-signed';
import { bananas } from '@bananas/domain/money/amount';
import { BurnAnswer, DrawAnswer } from '@bananas/roulette/contract/roulette';
import type { Signed } from '@bananas/domain/wire/signing';
import * as v from 'valibot';
import type { Game } from '../game';
import type { BurnOffer, DrawStory, Player, Story } from '../story';
import { sign } from './players';

const MOST_BANANAS = 50;

/** Undefined when it is refused, or while no answer has come. */
async function draw(game: Game, story: Story, player: Player): Promise<DrawStory | undefined> {
  const max = game.random.between(1, MOST_BANANAS);
  const type = game.random.chance(0.5) ? 'nft' : 'token';
  let made: DrawStory | undefined;
  await game.send({
    label: 'roulette draw',
    name: 'russian-roulette',
    token: player.token,
    payload: { type, account: player.name, ...(type === 'token' && { max }) },
    onReply({ status, body }) {
      if (status !== 200) return;
      const answer = v.parse(DrawAnswer, body);
      if (!made) story.draws.push((made = { ...answer, player, offers: [] }));
      assert.equal(answer.draw_id, made.draw_id, 'A repeated request made a second draw');
      const { drawn } = answer;
      if (drawn.type === 'token')
        assert.ok(drawn.amount_units <= bananas(max), 'A draw passed its maximum');
    },
  });
  return made;
}

async function offer(
  game: Game,
  story: Story,
  made: DrawStory,
  signed: Signed,
  label: string,
): Promise<void> {
  const { player, drawn, draw_id } = made;
  const sent: BurnOffer = { txid: readSigned(signed).txid, signed };
  made.offers.push(sent);
  if (drawn.type === 'nft') {
    story.departures.push({
      txid: sent.txid,
      from: player.name,
      nftIds: [drawn.asset_id],
      at: game.now,
    });
  }
  sent.call = await game.send({
    label,
    name: 'russian-roulette',
    token: player.token,
    payload: { type: drawn.type, account: player.name, draw_id, signed },
    onReply({ status, body }) {
      const answer = status < 300 ? v.parse(BurnAnswer, body) : undefined;
      sent.status = answer?.status ?? 'refused';
      if (answer?.status !== 'done') return;
      const { chain } = game.world;
      const block = chain.byId.get(answer.txid)?.block ?? Infinity;
      assert.ok(
        block <= chain.finalAt(chain.view().head),
        `Draw ${draw_id} is burned before a final block says so`,
      );
      assert.equal(
        answer.txid,
        (made.burnedIn ??= answer.txid),
        `Draw ${draw_id} was burned twice`,
      );
    },
  });
}

/** Draws, and mostly signs the burn. */
export async function playRoulette(game: Game, story: Story, player: Player): Promise<void> {
  const made = await draw(game, story, player);
  if (!made || game.random.chance(0.2)) return;
  await offer(game, story, made, sign(game, player.name, made.to_sign), 'roulette burn');
}

/** Offers a recent draw a new signature, or the one that was made for another draw. */
export async function burnAgain(game: Game, story: Story): Promise<void> {
  const [made, other] = game.random.some(story.draws.slice(-4), 2);
  if (!made) return;
  const signed = other?.offers[0]?.signed ?? sign(game, made.player.name, made.to_sign);
  await offer(game, story, made, signed, 'roulette burn again');
}
