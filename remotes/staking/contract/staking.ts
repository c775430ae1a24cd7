import * as v from 'valibot';
import { parseRarity, RARITIES } from '@bananas/domain/nfts/rarity';
import { MAX_BATCH } from './staking-rules';
import { amountEntries } from '@bananas/domain/wire/amount-twins';
import { AccountName, Id, RequestId, Time, Units } from '@bananas/domain/wire/values';

const Batch = v.pipe(
  v.array(v.unknown(), 'must be a list of ids'),
  v.minLength(1, 'must hold at least one id'),
  v.maxLength(MAX_BATCH, `must hold at most ${MAX_BATCH} ids`),
  v.array(Id),
);
const PageSize = v.pipe(
  v.number(),
  v.safeInteger('must be a whole number'),
  v.minValue(1, 'must be at least 1'),
);

/** The most stakes in one answer to `list`. */
export const MAX_LISTED = 5000;

export const ListRequest = v.object({
  action: v.literal('list'),
  owner: AccountName,
  /** The `version` of an answer that the caller holds: while it stands, `stakes` comes empty. */
  known_version: v.optional(v.string()),
  /** The `cursor` of an answer that the caller holds whole: it then gets only what has changed. */
  since: v.optional(v.string()),
  /** Only the newest so many and the totals, for a quick first screen. It overrides `since`. */
  limit: v.optional(PageSize),
  /** The `next` of the page before. It overrides `since` and `known_version`. */
  before: v.optional(Id),
});

export const StakeRequest = v.object({
  action: v.literal('stake'),
  owner: AccountName,
  nft_id: v.optional(Id),
  nft_ids: v.optional(Batch),
  request_id: v.optional(RequestId),
});

export const SettleRequest = v.object({
  action: v.picklist(['claim', 'unstake']),
  owner: v.optional(AccountName),
  stake_id: v.optional(Id),
  stake_ids: v.optional(Batch),
  request_id: v.optional(RequestId),
});

export const HistoryRequest = v.object({
  action: v.literal('history'),
  owner: AccountName,
  /** The `next` of the page before. */
  before: v.optional(Id),
});

export const MAX_AGE_IDS = 5000;

export const AgesRequest = v.object({
  action: v.literal('ages'),
  nft_ids: v.pipe(
    v.array(v.unknown(), 'must be a list of ids'),
    v.maxLength(MAX_AGE_IDS, `must hold at most ${MAX_AGE_IDS} ids`),
    v.array(Id),
  ),
});

/** An NFT that has never been staked is left out. While `is_active`, its time still grows. */
export const AgesAnswer = v.object({
  ages: v.array(
    v.object({ nft_id: v.string(), staked_seconds: v.number(), is_active: v.boolean() }),
  ),
});

export const Stake = v.object({
  id: v.string(),
  nft_id: v.string(),
  owner: v.string(),
  template_id: v.number(),
  kind: v.picklist(['parent', 'land']),
  /** Capitalised on the wire, a `Rarity` once parsed. */
  rarity_key: v.pipe(
    v.string(),
    v.transform((text) => parseRarity(text)),
    v.picklist(RARITIES),
  ),
  is_active: v.boolean(),
  /** Its NFT was not found in the wallet. It shows no reward until the time of the move is known. */
  is_waiting: v.optional(v.boolean(), false),
  staked_at: Time,
  unlock_at: Time,
  /** All the time that this NFT has spent staked as of `now`, under any owner. */
  staked_seconds: v.number(),
  month_idx: v.number(),
  ...amountEntries('pending_tokens'),
  /** What rounding took off that, in parts of a unit: there are `ACCRUAL_PER_PERIOD` to one. */
  pending_remainder: v.optional(Units, '0'),
  ...amountEntries('per_day_now'),
  ...amountEntries('per_hour_now'),
});
export type Stake = v.InferOutput<typeof Stake>;

const ListChanges = v.object({
  /** Stakes that are no longer active. */
  ended_ids: v.array(v.string()),
  /** The parents' rate from each second in which it changed, oldest first. */
  rates: v.array(v.object({ since: v.number(), rate: Units })),
});

const ListTotals = v.object({
  ...amountEntries('pending_tokens'),
  ...amountEntries('per_day_now'),
  ...amountEntries('per_hour_now'),
});

export const ListAnswer = v.object({
  /** Active stakes, newest first. */
  stakes: v.array(Stake),
  /** Set when `MAX_LISTED` cut them short. Send it as `before` for the older ones. */
  next: v.optional(v.string()),
  /** How many there are in all, whatever `limit` and `known_version` left out. */
  count: v.number(),
  /**
   * With `limit`: so many staked NFTs, highest id first. Wallets are listed in that order, so
   * this tells which of a wallet's first NFTs are unstaked before every stake has been read.
   */
  highest_nft_ids: v.optional(v.array(v.string()), []),
  /** The same for the other end: with `limit`, so many staked NFTs, lowest id first. */
  lowest_nft_ids: v.optional(v.array(v.string()), []),
  /** And for the middle: so many of those under the id `below`, highest first. */
  middle: v.optional(v.object({ below: v.string(), nft_ids: v.array(v.string()) })),
  /** With `limit`: sums over all the stakes. */
  totals: v.optional(ListTotals),
  cursor: v.optional(v.string()),
  /** Set when `since` could be used. `stakes` then holds only those opened or credited since. */
  changes: v.optional(ListChanges),
  version: v.string(),
  unchanged: v.boolean(),
  /** The off-chain balance. */
  ...amountEntries('pending'),
  ...amountEntries('min_withdrawal'),
  ...amountEntries('e0_per_hour'),
  total_power: v.number(),
  /** The staked parents' real power. `total_power` never goes below the floor. */
  parent_power: v.number(),
  current_month_idx: v.number(),
  now: Time,
});
export type ListAnswer = v.InferOutput<typeof ListAnswer>;

const Refused = v.object({
  id: v.string(),
  ok: v.literal(false),
  error: v.string(),
  code: v.string(),
});

export const StakeAnswer = v.object({
  results: v.array(
    v.variant('ok', [v.object({ id: v.string(), ok: v.literal(true), stake: Stake }), Refused]),
  ),
  now: Time,
});
export type StakeAnswer = v.InferOutput<typeof StakeAnswer>;

/** The answer to a claim or an unstake. */
export const SettleAnswer = v.object({
  results: v.array(
    v.variant('ok', [
      v.object({ id: v.string(), ok: v.literal(true), ...amountEntries('credited') }),
      Refused,
    ]),
  ),
  ...amountEntries('credited'),
  now: Time,
});
export type SettleAnswer = v.InferOutput<typeof SettleAnswer>;
