import * as v from 'valibot';
import { Digits, Integer } from '../reply-values';
import type { Query } from '../request';

/** An NFT leaving a wallet: a burn counts as a transfer to nobody. */
export interface Transfer {
  assetId: string;
  templateId: number | null;
  from: string;
  /** Null for a burn. */
  to: string | null;
  block: number;
  /** In milliseconds. */
  time: number;
}

export interface FeedRow {
  /** What the feed is sorted by. It never falls as blocks rise, and is the same on every host. */
  key: string;
  block: number;
  transfers: Transfer[];
}

/** A list of the index that can be followed from where it was last read. */
export interface Feed {
  route: string;
  query: Query;
  /** Leaves out what lies before the row with this key. */
  resume: (key: string) => Query;
  row: v.GenericSchema<unknown, FeedRow>;
}

export const TemplateOfAsset = v.pipe(
  v.nullish(v.object({ template_id: Integer }), null),
  v.transform((template) => template?.template_id ?? null),
);

const TransferRow = v.object({
  transfer_id: Digits,
  sender_name: v.string(),
  recipient_name: v.string(),
  created_at_block: Integer,
  created_at_time: Integer,
  assets: v.array(
    v.object({
      asset_id: Digits,
      template: TemplateOfAsset,
      collection: v.object({ collection_name: v.string() }),
    }),
  ),
});

export function transferFeed(collection: string): Feed {
  return {
    route: 'transfers',
    query: { collection_name: collection, sort: 'created' },
    resume: (id) => ({ lower_bound: id }),
    row: v.pipe(
      TransferRow,
      v.transform((row) => ({
        key: row.transfer_id,
        block: row.created_at_block,
        // One transfer may carry NFTs of several collections.
        transfers: row.assets
          .filter((asset) => asset.collection.collection_name === collection)
          .map((asset) => ({
            assetId: asset.asset_id,
            templateId: asset.template,
            from: row.sender_name,
            to: row.recipient_name,
            block: row.created_at_block,
            time: row.created_at_time,
          })),
      })),
    ),
  };
}

const BurnRow = v.pipe(
  v.object({
    asset_id: Digits,
    template: TemplateOfAsset,
    burned_by_account: v.string(),
    burned_at_block: Integer,
    burned_at_time: Integer,
  }),
  v.transform(({ burned_at_block: block, burned_at_time: time, ...row }) => {
    const nft = { assetId: row.asset_id, templateId: row.template };
    const burn = { ...nft, from: row.burned_by_account, to: null, block, time };
    return { key: String(time), block, transfers: [burn] };
  }),
);

/** A burn is an asset's last update, and with this sort `after` filters by the update's time. */
export function burnFeed(collection: string): Feed {
  return {
    route: 'assets',
    query: { collection_name: collection, burned: true, sort: 'updated' },
    // `after` is exclusive, and more burns may share the time of the last one read.
    resume: (time) => ({ after: Number(time) - 1 }),
    row: BurnRow,
  };
}
