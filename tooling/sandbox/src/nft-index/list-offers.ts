import { NFT_CONTRACT } from '@bananas/domain/nfts/templates';
import { assetJson, stampJson } from './index-json';
import { findAssets, type Knowledge } from './index-queries';
import type { OfferRecord } from './nft-records';
import { isAscending, oneOf, pageOf, type Parameters } from './parameters';

const MAX_OFFERS = 100;

function offerJson(
  host: Knowledge,
  { log, created, closed }: OfferRecord,
): { state: number } & Record<string, unknown> {
  const [given, asked] = [log.sender_asset_ids, log.recipient_asset_ids].map((ids) =>
    ids.length > 0 ? findAssets(host, { asset_id: ids.join() }) : [],
  );
  const hasMoved =
    given?.some(({ state }) => state.owner !== log.sender) ||
    asked?.some(({ state }) => state.owner !== log.recipient);
  const ended = closed && closed.stamp.revision <= host.revision ? closed : undefined;
  const [sender_assets, recipient_assets] = [given, asked].map((found) =>
    found?.map(({ asset, state }) => assetJson(host.records, asset, state)),
  );
  return {
    contract: NFT_CONTRACT,
    offer_id: String(log.offer_id),
    sender_name: log.sender,
    recipient_name: log.recipient,
    memo: log.memo,
    state: ended?.state ?? (hasMoved ? 1 : 0),
    sender_assets,
    recipient_assets,
    ...stampJson('updated', ended?.stamp ?? created),
    ...stampJson('created', created),
  };
}

export function listOffers(host: Knowledge, parameters: Parameters): object[] {
  const isSender = oneOf(parameters.sender);
  const isRecipient = oneOf(parameters.recipient);
  const isAsset = oneOf(parameters.asset_id);
  const isState = oneOf(parameters.state);
  const found = [...host.records.offers.values()]
    .filter(
      ({ log, created }) =>
        created.revision <= host.revision &&
        isSender(log.sender) &&
        isRecipient(log.recipient) &&
        [...log.sender_asset_ids, ...log.recipient_asset_ids].some(isAsset),
    )
    .map((offer) => offerJson(host, offer))
    .filter(({ state }) => isState(state));
  return pageOf(isAscending(parameters) ? found : found.toReversed(), parameters, MAX_OFFERS);
}
