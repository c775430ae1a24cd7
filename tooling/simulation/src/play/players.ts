import { RARITIES } from '@bananas/domain/nfts/rarity';
import { CHILD_TEMPLATES, LAND_TEMPLATES, PASS_TEMPLATE } from '@bananas/domain/nfts/templates';
import type { Signed, ToSign } from '@bananas/domain/wire/signing';
import { ChallengeAnswer, TokenAnswer } from '@bananas/domain/wire/wallet-auth';
import { Serializer } from '@wharfkit/antelope';
import * as v from 'valibot';
import { deriveKey } from '@bananas/sandbox/chain/accounts';
import { COSIGNER } from '@bananas/sandbox/chain/system-accounts';
import { action } from '@bananas/sandbox/world/game-actions';
import { signActions } from '@bananas/sandbox/world/sign-actions';
import type { Game } from '../game';
import type { Player } from '../story';

const NAMES = Array.from('abcdefghijklmnop', (letter) => `player${letter}`);
const PAYMENT_LIFETIME_SECONDS = 40;
/** With the others' NFTs, these put the parents' power just where dilution begins. */
const WHALE_MYTHICS = 260;

export function sign({ world }: Game, account: string, asked: ToSign): Signed {
  const isCosigned = world.chain.accounts.get(account)?.kind === 'cloud-wallet';
  const actions = isCosigned ? [action(COSIGNER, COSIGNER, 'noop', {}), asked] : [asked];
  const keys = (isCosigned ? [account, COSIGNER] : [account]).map(deriveKey);
  const signed = signActions(world.chain, actions, keys, PAYMENT_LIFETIME_SECONDS);
  const { signatures, ...transaction } = Serializer.objectify(signed);
  return { transaction, signatures };
}

async function signIn(game: Game, account: string): Promise<string> {
  const challenge = await game.ask('wallet-auth', { action: 'challenge', account });
  const signed = sign(game, account, v.parse(ChallengeAnswer, challenge).to_sign);
  const answer = await game.ask('wallet-auth', { action: 'verify', account, signed });
  return v.parse(TokenAnswer, answer).token;
}

/** Each has a parent and Land of every rarity. The first is a whale, and half hold a pass. */
export async function createPlayers(game: Game): Promise<Player[]> {
  const players: Player[] = [];
  for (const [place, name] of NAMES.entries()) {
    const assets = [
      ...RARITIES.flatMap((rarity) => [CHILD_TEMPLATES[rarity], LAND_TEMPLATES[rarity]]).map(
        (template_id) => ({ template_id, count: 1 }),
      ),
      { template_id: CHILD_TEMPLATES.mythic, count: place === 0 ? WHALE_MYTHICS : 2 },
      { template_id: PASS_TEMPLATE, count: place % 2 },
    ];
    game.world.createAccount({ name, bananas: 20_000, assets, cloudWallet: place % 8 === 7 });
    players.push({ name, token: await signIn(game, name), balance: 0n, staked: new Map() });
  }
  return players;
}
