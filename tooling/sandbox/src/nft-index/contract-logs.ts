import * as v from 'valibot';

/** What the AtomicAssets contract says in its actions, as far as the index keeps it. */

const AttributeMap = v.pipe(
  v.array(v.object({ key: v.string(), value: v.tuple([v.string(), v.unknown()]) })),
  v.transform((pairs) => Object.fromEntries(pairs.map(({ key, value }) => [key, value[1]]))),
);
const AssetId = v.pipe(v.union([v.string(), v.number()]), v.transform(Number));
const Place = { collection_name: v.string(), schema_name: v.string() };

export const NewCollection = v.object({
  collection_name: v.string(),
  author: v.string(),
  allow_notify: v.boolean(),
  authorized_accounts: v.array(v.string()),
  notify_accounts: v.array(v.string()),
  market_fee: v.pipe(v.unknown(), v.transform(Number)),
  data: AttributeMap,
});

export const NewSchema = v.object({ ...Place, schema_format: v.array(v.unknown()) });

export const NewTemplate = v.object({
  ...Place,
  template_id: v.number(),
  transferable: v.boolean(),
  burnable: v.boolean(),
  max_supply: v.number(),
  immutable_data: AttributeMap,
});

export const Minted = v.object({
  ...Place,
  template_id: v.number(),
  new_asset_owner: v.string(),
  immutable_data: AttributeMap,
  mutable_data: AttributeMap,
});

export const Transferred = v.object({
  from: v.string(),
  to: v.string(),
  asset_ids: v.array(AssetId),
  memo: v.string(),
});

export const Burned = v.object({ asset_id: AssetId });

export const DataSet = v.object({ asset_id: AssetId, new_data: AttributeMap });

export const ClosedOffer = v.object({ offer_id: AssetId });

export const NewOffer = v.object({
  ...ClosedOffer.entries,
  sender: v.string(),
  recipient: v.string(),
  sender_asset_ids: v.array(AssetId),
  recipient_asset_ids: v.array(AssetId),
  memo: v.string(),
});
