import { parseQuantity } from '@bananas/domain/money/amount';
import * as v from 'valibot';
import type { Transaction } from '@bananas/sandbox/chain/chain';
import { actionData } from '@bananas/sandbox/chain/contracts';
import { Burned, Minted, Transferred } from '@bananas/sandbox/nft-index/contract-logs';
import type { World } from '@bananas/sandbox/world/world';

interface Placed {
  txid: string;
  block: number;
}

export interface TokenTransfer extends Placed {
  from: string;
  to: string;
  units: bigint | undefined;
  memo: string;
}

export interface Mint extends Placed {
  owner: string;
  templateId: number;
  assetId: string;
}

/** An NFT going to `to`: by a mint when `from` is null, by a burn when `to` is. */
export interface NftTransfer extends Placed {
  from: string | null;
  to: string | null;
  /** In seconds on the game's clock. */
  at: number;
}

/** What really happened, read from the transactions that the chain kept. */
export interface ChainFacts {
  /** Only those that were broadcast, which leaves out the funding of accounts. */
  transfers: TokenTransfer[];
  mints: Mint[];
  /** By NFT id, oldest first. */
  nftTransfers: Map<string, NftTransfer[]>;
}

const Transfer = v.object({
  from: v.string(),
  to: v.string(),
  quantity: v.string(),
  memo: v.string(),
});
const MintedAsset = v.object({ ...Minted.entries, asset_id: v.string() });
const BurnedAsset = v.object({ ...Burned.entries, asset_owner: v.string() });

function read(facts: ChainFacts, world: World, transaction: Transaction): void {
  const { id: txid, block, gameTime, broadcast, traces } = transaction;
  function noteNft(id: string | number, from: string | null, to: string | null): void {
    const earlier = facts.nftTransfers.get(`${id}`) ?? [];
    facts.nftTransfers.set(`${id}`, [...earlier, { txid, block, from, to, at: gameTime / 1000 }]);
  }

  for (const { action } of traces) {
    if (action.account === world.tokenContract && broadcast) {
      const { quantity, ...transfer } = v.parse(Transfer, actionData(action));
      facts.transfers.push({ txid, block, ...transfer, units: parseQuantity(quantity) });
    } else if (action.name === 'logmint') {
      const log = v.parse(MintedAsset, actionData(action));
      const { new_asset_owner: owner, template_id: templateId } = log;
      if (broadcast) facts.mints.push({ txid, block, owner, templateId, assetId: log.asset_id });
      noteNft(log.asset_id, null, owner);
    } else if (action.name === 'logtransfer') {
      const { asset_ids, from, to } = v.parse(Transferred, actionData(action));
      for (const id of asset_ids) noteNft(id, from, to);
    } else if (action.name === 'logburnasset') {
      const { asset_id, asset_owner } = v.parse(BurnedAsset, actionData(action));
      noteNft(asset_id, asset_owner, null);
    }
  }
}

export function readChainFacts(world: World): ChainFacts {
  const facts = { transfers: [], mints: [], nftTransfers: new Map() };
  for (const transaction of world.chain.transactions) read(facts, world, transaction);
  return facts;
}
