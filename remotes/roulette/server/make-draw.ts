import { getTokenBalance } from '@bananas/clients/chain/token';
import { NULL_ACCOUNT } from '@bananas/domain/money/amount';
import { sampleBelow } from '@bananas/breeding/contract/draw';
import { NFT_CONTRACT, passTemplates } from '@bananas/domain/nfts/templates';
import { amountFields } from '@bananas/domain/wire/amount-twins';
import { DrawAnswer, type RouletteRequest } from '../contract/roulette';
import type * as v from 'valibot';
import { transferAction } from '@bananas/backend/chain/actions';
import { describeTemplate, roleOf } from '@bananas/backend/chain/collection';
import { allOwned, type OwnedAsset } from '@bananas/backend/chain/owned-assets';
import { toJson } from '@bananas/backend/database/database';
import type { Deps } from '@bananas/backend/deps';
import { answer } from '@bananas/backend/http/answer';
import { Refusal } from '@bananas/backend/http/refusal';
import { randomHex, randomUuid } from '@bananas/backend/random-ids';
import { runOnce } from '@bananas/backend/requests/run-once';
import { knownTemplates } from '@bananas/backend/rules/read-rules';

export const DRAW_LIFE_MS = 10 * 60_000;
/** The chain lists a wallet's NFTs of every collection together, so the reading has to end somewhere. */
const MAX_NFTS_READ = 50_000;

export type Payload = v.InferOutput<typeof RouletteRequest>;
export type Draw = Omit<v.InferInput<typeof DrawAnswer>, 'draw_id'>;

function randomBelow(deps: Deps, bound: bigint): bigint {
  return sampleBelow(bound, () => randomHex(deps, 32));
}

async function listAtStake(deps: Deps, account: string): Promise<OwnedAsset[]> {
  const stakes = await deps.db.query<{ nft_id: string }>(
    'select nft_id from game.stakes where owner = $1 and ended_at is null',
    [account],
  );
  const staked = new Set(stakes.map(({ nft_id }) => nft_id));
  const passes = passTemplates(await knownTemplates(deps));
  const atStake: OwnedAsset[] = [];
  let read = 0;
  for await (const asset of allOwned(deps.chain, account)) {
    const isSpared = passes.includes(asset.template_id) || staked.has(asset.asset_id);
    if (asset.collection_name === deps.settings.COLLECTION && !isSpared) atStake.push(asset);
    if (++read === MAX_NFTS_READ) break;
  }
  return atStake;
}

async function drawNft(deps: Deps, account: string, among: readonly OwnedAsset[]): Promise<Draw> {
  const asset = among.length > 0 && among[Number(randomBelow(deps, BigInt(among.length)))];
  if (!asset) throw new Refusal(409, 'no_nfts', 'No NFTs found');

  const { asset_id, template_id } = asset;
  const template = template_id < 0 ? undefined : await describeTemplate(deps, template_id);
  if (template && !template.burnable) {
    return drawNft(
      deps,
      account,
      among.filter((other) => other.template_id !== template_id),
    );
  }
  return {
    drawn: {
      type: 'nft',
      asset_id,
      name: template?.name ?? `#${asset_id}`,
      template_id: template ? template_id : null,
      rarity: (await roleOf(deps, asset)).rarity ?? null,
    },
    to_sign: {
      account: NFT_CONTRACT,
      name: 'burnasset',
      authorization: [{ actor: account, permission: 'active' }],
      data: { asset_owner: account, asset_id },
    },
  };
}

async function drawTokens(deps: Deps, { account, max }: Payload, drawId: string): Promise<Draw> {
  const balance = await getTokenBalance(deps.chain, deps.settings.TOKEN_CONTRACT, account);
  if (balance === 0n) throw new Refusal(409, 'no_tokens', 'No tokens found');
  const amount = 1n + randomBelow(deps, max !== undefined && max < balance ? max : balance);
  const memo = `RUSSIAN ROULETTE ${drawId}`;
  return {
    drawn: { type: 'token', ...amountFields('amount', amount) },
    to_sign: transferAction(deps.settings, { from: account, to: NULL_ACCOUNT, amount, memo }),
  };
}

/** Draws from what the chain says the player holds. Nothing burns until they sign. */
export async function makeDraw(deps: Deps, payload: Payload): Promise<Response> {
  const { account, type } = payload;
  const made = await runOnce(deps, { account, payload }, async () => {
    const id = randomUuid(deps);
    const draw =
      type === 'nft'
        ? await drawNft(deps, account, await listAtStake(deps, account))
        : await drawTokens(deps, payload, id);
    return async (tx) => {
      const now = deps.clock.real();
      await tx.query(
        `delete from game.roulette_draws where account = $1 and state = 'drawn' and expires_at < $2`,
        [account, new Date(now)],
      );
      await tx.query(
        `insert into game.roulette_draws (id, account, drawn, to_sign, expires_at)
         values ($1, $2, $3, $4, $5)`,
        [id, account, toJson(draw.drawn), toJson(draw.to_sign), new Date(now + DRAW_LIFE_MS)],
      );
      return { draw_id: id, ...draw };
    };
  });
  return answer(DrawAnswer, made);
}
