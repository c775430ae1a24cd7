import * as v from 'valibot';
import { RARITIES } from '@bananas/domain/nfts/rarity';
import { defineCall } from '@bananas/domain/wire/call';
import { AccountName, Id } from '@bananas/domain/wire/values';

export const SCAN_BATCH = 2_000;

export const SCAN_STATUSES = ['OK', 'Expired', 'Mismatch', 'Not Staked'] as const;
export type ScanStatus = (typeof SCAN_STATUSES)[number];

export const ScanWalletRequest = v.object({
  wallet: v.pipe(v.string('must be a WAX account name'), v.trim(), v.toLowerCase(), AccountName),
  include_inactive: v.optional(v.boolean('must be true or false'), false),
  /** Answers 404 `wallet_not_found`, not an empty list, when the chain has no such account. */
  require_account: v.optional(v.boolean('must be true or false'), false),
});

export const ScanAssetsRequest = v.object({
  asset_ids: v.pipe(
    v.array(v.unknown(), 'must be a list of ids'),
    v.minLength(1, 'must hold at least one id'),
    v.maxLength(SCAN_BATCH, `must hold at most ${SCAN_BATCH} ids`),
    v.array(Id),
  ),
});

export const ScanRow = v.object({
  asset_id: v.string(),
  template_id: v.nullable(v.number()),
  rarity: v.nullable(v.picklist(RARITIES)),
  staked_wallet: v.nullable(v.string()),
  current_owner: v.nullable(v.string()),
  /** 0 once the stake has ended or its lock is over. */
  days_left: v.nullable(v.number()),
  status: v.picklist(SCAN_STATUSES),
  /** The halvings behind it, which stay with it when it is sold. Null if it cannot be staked. */
  month_idx: v.nullable(v.number()),
  /**
   * `current_owner` is null unless this is `held`. An NFT is `moved` when it has left the wallet
   * and the index cannot say whether it was burned, or where it went.
   */
  whereabouts: v.picklist(['held', 'moved', 'burned', 'not_found']),
  /** A recent transfer cannot be ruled out, so the row is only how the NFT was last seen. */
  stale: v.optional(v.literal(true)),
});
export type ScanRow = v.InferOutput<typeof ScanRow>;

export const ScanAnswer = v.array(ScanRow);

export const SCAN_WALLET_CALL = defineCall({
  name: 'scanner/scan/wallet',
  payload: ScanWalletRequest,
  answer: ScanAnswer,
});

export const SCAN_ASSETS_CALL = defineCall({
  name: 'scanner/scan/assets',
  payload: ScanAssetsRequest,
  answer: ScanAnswer,
});
