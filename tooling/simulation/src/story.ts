import type { DrawAnswer } from '@bananas/roulette/contract/roulette';
import type { NumberedRules } from '@bananas/domain/rules/rules';
import type { Signed, ToSign } from '@bananas/domain/wire/signing';
import type { Call } from './game';

/** What the players were told and saw, written down as it happened. The checks start from this. */
export interface Story {
  players: Player[];
  /** By stake id. */
  stakes: Map<string, StakeStory>;
  /** Each claim or unstake that was answered, once however often it was repeated. */
  credits: Credit[];
  /** Every sale and burn that was sent, also those that a fork then dropped. */
  departures: { txid: string; from: string; nftIds: string[]; at: number }[];
  withdrawals: Withdrawal[];
  orders: OrderStory[];
  /** Every version so far, the first one first. */
  rules: NumberedRules[];
  draws: DrawStory[];
  /** The head block at each second of the game's clock that occurred. */
  heads: Map<number, number>;
}

export interface Player {
  name: string;
  token: string;
  /** What it last heard, which may be out of date. */
  balance: bigint;
  /** Stake ids by NFT id. */
  staked: Map<string, string>;
}

/** Times are seconds on the game's clock. */
export interface StakeStory {
  openedAt: number;
  /** When it stopped counting as active, which for a sold NFT is after the sale. */
  closedAt?: number;
}

export interface Credit {
  stakeId: string;
  at: number;
  units: bigint;
  isUnstake: boolean;
}

export interface Withdrawal {
  account: string;
  /** No two of a run are equal, so that each can be recognised on chain. */
  units: bigint;
  call?: Call;
  /** The latest answer that was not a refusal to begin with. */
  answer?: { status: 'pending' | 'sent' | 'done' | 'refunded'; txid?: string };
}

export type Payment = { signed: Signed } | { player_seed: string };

export interface OrderStory {
  id: string;
  player: Player;
  parents: { parentA: string; parentB: string } | undefined;
  /** What the player's page showed, which may have been out of date. */
  seen: NumberedRules;
  commitment: string;
  /** Undefined when it is paid from the balance. */
  toSign: ToSign | undefined;
  /** The last one offered. */
  payment?: Payment;
  /** Every one that was offered. */
  playerSeeds: string[];
  /** The first outcome that any reply named. */
  outcome?: string;
  /** The first NFT that any reply named. */
  assetId?: string;
  isOver?: boolean;
}

export interface DrawStory extends DrawAnswer {
  player: Player;
  offers: BurnOffer[];
  /** The transaction that a reply named as its burn. */
  burnedIn?: string;
}

export interface BurnOffer {
  txid: string;
  signed: Signed;
  call?: Call;
  /** By the latest reply. */
  status?: string;
}
