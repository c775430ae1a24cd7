import { NFT_CONTRACT } from '@bananas/domain/nfts/templates';
import { assetJson, stampJson } from './index-json';
import type { AssetRecord, AssetState, NftRecords, Stamp } from './nft-records';
import { bounds, choice, indexError, isAscending, oneOf, pageOf, pageRange } from './parameters';
import type { Parameters } from './parameters';

/** What one host knows, or claims to. */
export interface Knowledge {
  records: NftRecords;
  revision: number;
  lies: boolean;
}

interface Found {
  asset: AssetRecord;
  state: AssetState;
}

const MAX_ASSETS = 1000;
const MAX_ACCOUNTS = 5000;
const MAX_TRANSFERS = 100;

/** Other collections are traded on WAX all day, so an index that stores transfers always has one. */
const STRANGERS_TRANSFER = {
  contract: NFT_CONTRACT,
  transfer_id: '0',
  sender_name: 'stranger1',
  recipient_name: 'stranger2',
  memo: '',
  txid: '0'.repeat(64),
  assets: [],
  created_at_block: '1',
  created_at_time: '0',
};

function stateOf({ revision, lies }: Knowledge, asset: AssetRecord): AssetState | undefined {
  const state = asset.states.findLast(({ updated }) => updated.revision <= revision);
  return lies && state?.owner ? { ...state, owner: state.previousOwner ?? state.owner } : state;
}

const byId = (a: AssetRecord, b: AssetRecord): number => a.id - b.id;

/** In the order of their ids. */
function candidates(
  { assets, burned, everHeld }: NftRecords,
  parameters: Parameters,
): readonly AssetRecord[] {
  const list = parameters.ids ?? parameters.asset_id;
  if (!list) {
    const { owner } = parameters;
    if (owner && !owner.includes(',')) return everHeld.get(owner) ?? [];
    return parameters.burned === 'true' ? [...burned.values()].sort(byId) : [...assets.values()];
  }
  const ids = list.split(',');
  // The real index hands ids to Postgres as they are.
  if (ids.some((id) => !/^\d+$/.test(id) || BigInt(id) >= 2n ** 63n)) {
    throw indexError(500, 'Internal Server Error');
  }
  return [...new Set(ids)].flatMap((id) => assets.get(Number(id)) ?? []).sort(byId);
}

function sortStamp(parameters: Parameters): (found: Found) => Stamp {
  const sorts = ['asset_id', 'minted', 'updated', 'transferred', 'template_mint', 'name'] as const;
  const sort = choice(parameters, 'sort', sorts);
  return ({ asset, state }) =>
    sort === 'updated' || sort === 'transferred' ? state[sort] : asset.minted;
}

/** In the order of their ids, or against it. It stops once it has `enough`. */
export function findAssets(
  host: Knowledge,
  parameters: Parameters,
  { descending = false, enough = Infinity } = {},
): Found[] {
  const isOwner = oneOf(parameters.owner);
  const isCollection = oneOf(parameters.collection_name);
  const isSchema = oneOf(parameters.schema_name);
  const isTemplate = oneOf(parameters.template_id);
  const isHidden = oneOf(parameters.template_blacklist || 'none');
  const isBurnState = oneOf(choice(parameters, 'burned', ['true', 'false']));
  const isInBounds = bounds(parameters);
  const stampOf = sortStamp(parameters);

  const found: Found[] = [];
  const all = candidates(host.records, parameters);
  for (const asset of descending ? all.toReversed() : all) {
    if (found.length >= enough) break;
    const state = stateOf(host, asset);
    const templateId = asset.template?.id ?? null;
    if (
      state &&
      isOwner(state.owner) &&
      isInBounds(asset.id, stampOf({ asset, state }).time) &&
      isBurnState(String(state.owner === null)) &&
      isCollection(asset.collection) &&
      isSchema(asset.schema) &&
      isTemplate(templateId) &&
      !isHidden(templateId)
    ) {
      found.push({ asset, state });
    }
  }
  return found;
}

export function listAssets(host: Knowledge, parameters: Parameters): object[] {
  const descending = !isAscending(parameters);
  const stampOf = sortStamp(parameters);
  const byTime = parameters.sort === 'updated' || parameters.sort === 'transferred';
  // On a real chain one time is one block. Here the clock may be frozen, so blocks stand in for it.
  const sorted = byTime
    ? findAssets(host, parameters).sort(
        (a, b) => (descending ? -1 : 1) * (stampOf(a).block - stampOf(b).block),
      )
    : findAssets(host, parameters, { descending, enough: pageRange(parameters, MAX_ASSETS)[1] });
  return pageOf(sorted, parameters, MAX_ASSETS).map(({ asset, state }) =>
    assetJson(host.records, asset, state),
  );
}

/** Holders by their number of NFTs, most first, then by name. */
export function listAccounts(host: Knowledge, parameters: Parameters): object[] {
  const counts = new Map<string, number>();
  for (const { state } of findAssets(host, parameters)) {
    if (state.owner) counts.set(state.owner, (counts.get(state.owner) ?? 0) + 1);
  }
  const sorted = [...counts].sort(([a, ofA], [b, ofB]) => ofB - ofA || (a < b ? -1 : 1));
  return pageOf(sorted, parameters, MAX_ACCOUNTS).map(([account, count]) => ({
    account,
    assets: String(count),
  }));
}

export function listTransfers(host: Knowledge, parameters: Parameters): object[] {
  const isInBounds = bounds(parameters);
  const isCollection = oneOf(parameters.collection_name);
  const isAsset = oneOf(parameters.asset_id);
  const isSender = oneOf(parameters.sender);
  const isRecipient = oneOf(parameters.recipient);
  const isParty = oneOf(parameters.account);
  const found = host.records.transfers.filter(
    ({ id, created, log, assets }) =>
      isInBounds(id, created.time) &&
      created.revision <= host.revision &&
      isSender(log.from) &&
      isRecipient(log.to) &&
      [log.from, log.to].some(isParty) &&
      assets.some((asset) => isCollection(asset.collection) && isAsset(asset.id)),
  );
  const asksForAny = Object.keys(parameters).join() === 'limit';
  if (asksForAny && found.length === 0)
    return pageOf([STRANGERS_TRANSFER], parameters, MAX_TRANSFERS);
  if (!isAscending(parameters)) found.reverse();
  return pageOf(found, parameters, MAX_TRANSFERS).map(({ id, txid, log, assets, created }) => ({
    contract: NFT_CONTRACT,
    transfer_id: String(id),
    sender_name: log.from,
    recipient_name: log.to,
    memo: log.memo,
    txid,
    assets: assets.flatMap((asset) => {
      const state = stateOf(host, asset);
      return state ? [assetJson(host.records, asset, state)] : [];
    }),
    ...stampJson('created', created),
  }));
}
