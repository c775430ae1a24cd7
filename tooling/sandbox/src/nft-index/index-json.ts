import { NFT_CONTRACT } from '@bananas/domain/nfts/templates';
import type { AssetRecord, AssetState, NftRecords, Stamp, TemplateRecord } from './nft-records';

/** The index's replies, field for field as eosio-contract-api writes them. */

export function stampJson(event: string, stamp: Stamp | undefined): object {
  return {
    [`${event}_at_block`]: stamp ? String(stamp.block) : null,
    [`${event}_at_time`]: stamp ? String(stamp.time) : null,
  };
}

function placeJson(records: NftRecords, place: { collection: string; schema: string }): object {
  return {
    contract: NFT_CONTRACT,
    collection: records.collections.get(place.collection),
    schema: records.schemas.get(`${place.collection}/${place.schema}`),
  };
}

function templateFields({ id, log, issued, created }: TemplateRecord): object {
  return {
    template_id: String(id),
    max_supply: String(log.max_supply),
    issued_supply: String(issued),
    is_transferable: log.transferable,
    is_burnable: log.burnable,
    immutable_data: log.immutable_data,
    ...stampJson('created', created),
  };
}

export function templateJson(records: NftRecords, template: TemplateRecord): object {
  const { name } = template.log.immutable_data;
  return { ...placeJson(records, template), ...templateFields(template), name };
}

export function assetJson(records: NftRecords, asset: AssetRecord, state: AssetState): object {
  const { template } = asset;
  const isBurned = state.owner === null;
  const data = { ...state.mutableData, ...asset.immutableData, ...template?.log.immutable_data };
  return {
    asset_id: String(asset.id),
    owner: state.owner,
    is_transferable: template?.log.transferable ?? true,
    is_burnable: template?.log.burnable ?? true,
    ...placeJson(records, asset),
    template: template ? templateFields(template) : null,
    mutable_data: state.mutableData,
    immutable_data: asset.immutableData,
    template_mint: String(asset.templateMint),
    backed_tokens: [],
    burned_by_account: isBurned ? state.previousOwner : null,
    ...stampJson('burned', isBurned ? state.updated : undefined),
    ...stampJson('updated', state.updated),
    ...stampJson('transferred', state.transferred),
    ...stampJson('minted', asset.minted),
    data,
    name: data.name,
  };
}
