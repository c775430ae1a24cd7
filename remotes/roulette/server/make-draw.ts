import { type Deps, describeNft, knownTemplates, type Offer, Refusal } from '@bananas/backend';
import { allOwned, type OwnedAsset } from '@bananas/clients/chain/owned-assets';
import { getTokenBalance } from '@bananas/clients/chain/token';
import { passTemplates } from '@bananas/domain/nfts/templates';
import { sampleBelow } from '@bananas/domain/orders/draw';
import { amountFields } from '@bananas/domain/wire/amount-twins';
import { bytesToHex } from '@noble/hashes/utils.js';
import { burnTitle, describeDrawn } from '../contract/describe-drawn';
import { Drawn, type RouletteRequest } from '../contract/roulette';
import * as v from 'valibot';

/** The chain lists a wallet's NFTs of every collection together, so the reading has to end somewhere. */
const MAX_NFTS_READ = 50_000;

export type Payload = v.InferOutput<typeof RouletteRequest>;
type DrawnView = v.InferInput<typeof Drawn>;

function randomBelow(deps: Deps, bound: bigint): bigint {
  return sampleBelow(bound, () => bytesToHex(deps.random(32)));
}

async function listAtStake(deps: Deps, account: string): Promise<OwnedAsset[]> {
  const stakes = await deps.db.query<{ nft_id: string }>(
    'select nft_id from game.stake_records where owner = $1 and ended_at is null',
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

async function drawNft(deps: Deps, among: readonly OwnedAsset[]): Promise<DrawnView> {
  const asset = among.length > 0 && among[Number(randomBelow(deps, BigInt(among.length)))];
  if (!asset) throw new Refusal(409, 'no_nfts', 'No NFTs found');
  const { asset_id, template_id } = asset;
  const { role, template } = await describeNft(deps, asset);
  if (template && !template.burnable) {
    return drawNft(
      deps,
      among.filter((other) => other.template_id !== template_id),
    );
  }
  const name = template?.name ?? `#${asset_id}`;
  return {
    type: 'nft',
    asset_id,
    name,
    template_id: template ? template_id : null,
    rarity: role.rarity ?? null,
  };
}

async function drawTokens(deps: Deps, { account, max }: Payload): Promise<DrawnView> {
  const balance = await getTokenBalance(deps.chain, deps.settings.TOKEN_CONTRACT, account);
  if (balance === 0n) throw new Refusal(409, 'no_tokens', 'No tokens found');
  const amount = 1n + randomBelow(deps, max !== undefined && max < balance ? max : balance);
  return { type: 'token', ...amountFields('amount', amount) };
}

/** Draws from what the chain says the player holds. That is the price of an order with no prize. */
export async function makeDraw(deps: Deps, payload: Payload, id: string): Promise<Offer> {
  const detail =
    payload.type === 'nft'
      ? await drawNft(deps, await listAtStake(deps, payload.account))
      : await drawTokens(deps, payload);
  const drawn = v.parse(Drawn, detail);
  const words =
    drawn.type === 'nft'
      ? { label: 'NFT burn', done: 'NFT Burned!', note: `${drawn.name} #${drawn.asset_id}` }
      : { label: 'Token burn', done: 'Tokens Burned!' };
  return {
    kind: 'burn',
    title: burnTitle(drawn),
    price: drawn.type === 'nft' ? { burn: [drawn.asset_id] } : drawn.amount_units,
    memo: `RUSSIAN ROULETTE ${id}`,
    prizes: [],
    lifeMinutes: 10,
    detail,
    wording: {
      ...words,
      description: `Success! Burned ${describeDrawn(drawn)}`,
      expired: 'This draw has expired.',
    },
  };
}

/** What a draw's order keeps, as it was answered. */
export function drawnIn({ detail }: { detail: unknown }): DrawnView {
  if (v.is(Drawn, detail)) return detail;
  throw new Error('This order is no draw');
}
